import { FeatureError, type Feature } from './feature.ts';

/** These features and all that they require, each after its requirements and otherwise by name. */
export function inStartOrder(features: readonly Feature[]): Feature[] {
  const ordered = new Map<string, Feature>();

  function visit(some: readonly Feature[]): void {
    for (const feature of some.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      if (ordered.get(feature.name) === feature) continue;
      visit(feature.requires);
      if (ordered.has(feature.name)) throw new FeatureError(feature.name, 'is defined twice. Rename one');
      ordered.set(feature.name, feature);
    }
  }

  visit(features);
  return [...ordered.values()];
}
