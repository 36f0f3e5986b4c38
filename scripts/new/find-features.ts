import { join } from 'node:path';
import { gatherFeatures, inStartOrder, type Feature } from '@tidewake/schema/internal';
import { importFeatures } from '../../packages/tools/src/project.ts';
import { ROOT } from '../run.js';
import { PARTY, PORTABLE_FEATURES, STARTERS, readOwnFiles, type Starter } from './starters.ts';
import { featuresIn } from './template.ts';

const isOwnFeature = (name: string, starter: Starter): boolean =>
  featuresIn(readOwnFiles(ROOT, starter)).has(name);

/** The features to copy beside a starter's own: those that it borrows, those that are wanted, and all that these require. */
export async function findFeatures(starter: Starter, wanted: readonly string[]): Promise<Feature[]> {
  const { features: known } = gatherFeatures({
    ...(await importFeatures(['shared.ts'])),
    ...(await importFeatures(['shared.ts'], PORTABLE_FEATURES, join(ROOT, PARTY.folder))),
  });

  function find(name: string): Feature {
    const feature = known.find((each) => each.name === name);
    if (feature) return feature;
    const other = STARTERS.find((each) => each.name === name || isOwnFeature(name, each));
    const choices = known.map((each) => each.name).toSorted();
    throw new Error(
      other
        ? `"${name}" is not a feature to copy. To start from the game that it names or is part of, add: -- --from ${other.name}`
        : `There is no feature "${name}". The choices are ${choices.join(', ')}.`,
    );
  }
  const names = [...starter.borrows, ...wanted.filter((name) => !isOwnFeature(name, starter))];
  return inStartOrder(names.map(find));
}
