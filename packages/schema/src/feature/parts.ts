import type { FeatureFaults } from './faults.ts';
import { FeatureError, type Feature } from './feature.ts';
import { inStartOrder } from './order.ts';

/** A feature's code for one side: the server, the page or a bot. */
export interface Part<Api = unknown> {
  readonly feature: Feature;
  setup?(...args: never[]): { api?: Api } | void;
}

/** Gives the `api` that the same side of a required feature returned from its `setup`. */
export type Use = <Api>(part: Part<Api>) => Api;

/** A game's features in the order in which they start, and their parts for one side. */
export interface FeatureSet<Side extends Part> {
  features: readonly Feature[];
  parts: readonly Side[];
}

/** The modules at the top of the features' folders, by path, as `import.meta.glob` lists them. */
export type FeatureModules<Module = unknown> = Record<string, Module>;

export function gatherFeatures<Side extends Part>(modules: FeatureModules): FeatureSet<Side> {
  const features: Feature[] = [];
  const parts: Side[] = [];
  for (const [path, exports] of Object.entries(modules as FeatureModules<Record<string, unknown>>)) {
    const [folder = '', file = ''] = path.split('/').slice(-2);
    if (file.startsWith('shared.')) {
      const feature = Object.values(exports).find((each) => isFeature(each) && each.name === folder);
      if (!feature)
        throw new FeatureError(folder, `must export defineFeature({ name: '${folder}' }) from ${file}`);
      features.push(feature as Feature);
    } else {
      const part = exports.default as Side | undefined;
      if (part?.feature?.name !== folder) {
        throw new FeatureError(folder, `must have its own part as the default export of ${file}`);
      }
      parts.push(part);
    }
  }
  const ordered = inStartOrder([...features, ...parts.map(({ feature }) => feature)]);
  return {
    features: ordered,
    parts: ordered.flatMap((each) => parts.filter(({ feature }) => feature === each)),
  };
}

const isFeature = (value: unknown): value is Feature => value instanceof Object && 'configOf' in value;

/** Sets each part up in turn. One that throws is left out, and so is any that tries to use it. */
export function startParts<Side extends Part, Running extends object>(
  parts: readonly Side[],
  faults: FeatureFaults,
  setUp: (part: Side, use: Use) => (Running & { api?: unknown }) | void,
): { feature: string; running: Running }[] {
  const apis = new Map<Feature, unknown>();
  return parts.flatMap((part) => {
    const { name, requires } = part.feature;
    const use: Use = <Api>(other: Part<Api>) => {
      if (!inStartOrder(requires).includes(other.feature)) {
        throw new FeatureError(name, `uses "${other.feature.name}", which is not among its "requires"`);
      }
      if (!apis.has(other.feature))
        throw new FeatureError(name, `uses "${other.feature.name}", which did not start`);
      return apis.get(other.feature) as Api;
    };
    const running = faults.run(name, () => setUp(part, use) ?? ({} as Running & { api?: unknown }));
    if (!running) return [];
    if (running instanceof Promise)
      faults.report(name, new FeatureError(name, 'has an async "setup", whose hooks and api are never used'));
    apis.set(part.feature, running.api);
    return [{ feature: name, running }];
  });
}
