import { join } from 'node:path';
import {
  FeatureError,
  createContract,
  gatherFeatures,
  type Contract,
  type FeatureModules,
  type FeatureSet,
} from '@tidewake/schema/internal';
import type { ServerPart } from './define-server.ts';
import { guardPart } from './guard-part.ts';

/** The game that a server runs. */
export interface Project extends FeatureSet<ServerPart> {
  contract: Contract;
  builtInData: string;
  clientBuild: string;
  /** Where the build lists the texts that are in the game's code. */
  textList: string;
}

/** Throws a FeatureError if the features do not fit together. */
export function projectAt(root: string, modules: FeatureModules): Project {
  const { features, parts } = gatherFeatures<ServerPart>(modules);
  const [first, second] = parts.filter((part) => part.signIn).map(({ feature }) => feature.name);
  if (second) throw new FeatureError(second, `cannot have "signIn": the feature "${first}" has it already`);
  return {
    features,
    parts: parts.map(guardPart),
    contract: createContract(features),
    builtInData: join(root, 'assets/data'),
    clientBuild: join(root, 'apps/client/dist'),
    textList: join(root, 'apps/server/dist/texts.json'),
  };
}
