import { gatherFeatures, inStartOrder, type Feature } from '@tidewake/schema/internal';
import { importFeatures } from '../project.ts';

let latest: readonly Feature[] | undefined;

/** These features and those that they require or, with none given, all of the project's. Clients then bring the same. */
export async function playWith(features?: readonly Feature[]): Promise<readonly Feature[]> {
  return (latest = features
    ? inStartOrder(features)
    : gatherFeatures(await importFeatures(['shared.ts'])).features);
}

export function forgetFeaturesInPlay(): void {
  latest = undefined;
}

/** The features of the server that this process started last. */
export const featuresInPlay = async (): Promise<readonly Feature[]> => latest ?? playWith();
