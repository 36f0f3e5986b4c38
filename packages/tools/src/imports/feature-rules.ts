import type { Import } from './read-imports.ts';

type Side = 'shared' | 'server' | 'client' | 'bot' | 'test';

/** The packages that belong to some sides only. */
const SIDED_PACKAGES: [RegExp, readonly Side[]][] = [
  [/^(@tidewake\/server-core|kysely|@colyseus\/core)(\/|$)/, ['server']],
  [/^(@tidewake\/client-core|three|preact|@preact)(\/|$)/, ['client']],
  [/^@tidewake\/bot-core$/, ['bot']],
  [/^node:/, ['server', 'bot']],
  [/^@tidewake\/(tools|e2e|bots|[\w-]+\/internal)(\/|$)/, []],
];

/** `server.ts` and all under `server/` are the server's, and so on. Anything else is shared. */
function placeOf(path: string): { feature: string; side: Side } | undefined {
  const [, feature, top = ''] = /^game\/features\/([^/]+)\/([^/.]+)/.exec(path) ?? [];
  const side = (['server', 'client', 'bot', 'test'] as const).find((each) => each === top) ?? 'shared';
  return feature ? { feature, side } : undefined;
}

/** Says what is wrong with one import of a feature's file, if anything is. */
export function checkFeatureImport(
  { file, specifier, target }: Import,
  requiredBy: (feature: string) => readonly string[],
): string | undefined {
  const from = placeOf(file);
  if (!from) return undefined;
  if (!target) {
    const isBarred =
      from.side !== 'test' &&
      SIDED_PACKAGES.some(([pattern, sides]) => pattern.test(specifier) && !sides.includes(from.side));
    return isBarred ? `a feature's ${from.side} part cannot import ${specifier}` : undefined;
  }

  const to = placeOf(target);
  // These tests drive a whole game, with whatever harness it has.
  if (!to && /\/test\/(browser|cluster)\//.test(file)) return undefined;
  if (!to)
    return 'a feature imports the engine by its package names, and nothing else from outside game/features';
  if (to.feature !== from.feature && !requiredBy(from.feature).includes(to.feature)) {
    return `"${from.feature}" imports "${to.feature}", which is not among its "requires"`;
  }
  const isAllowed = from.side === 'test' || to.side === from.side || to.side === 'shared';
  return isAllowed ? undefined : `a feature's ${from.side} part cannot import a ${to.side} part`;
}
