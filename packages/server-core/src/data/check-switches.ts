import type { BakedMap } from '@tidewake/schema/internal';

/** A mover, or a marker. */
interface User {
  type?: string;
  name?: string;
  switch?: unknown;
}

/**
 * A line for each switch that only movers have, and each that only markers have. A room's switches are shared by its
 * maps. A feature may set or read any, so only both kinds together are sure to be worth a warning.
 */
export function looseSwitches(maps: readonly BakedMap[]): { lines: string[]; looksMistyped: boolean } {
  const usersOf = (list: (map: BakedMap) => readonly User[]) =>
    new Map(
      maps.flatMap((map) =>
        list(map).flatMap((user) => {
          const what = `the ${user.type ?? 'mover'}${user.name ? ` "${user.name}"` : ''} of the map "${map.id}"`;
          return typeof user.switch === 'string' ? [[user.switch, what] as const] : [];
        }),
      ),
    );
  const [followed, set] = [usersOf(({ movers }) => movers), usersOf(({ markers }) => markers)];
  const unset = [...followed]
    .filter(([name]) => !set.has(name))
    .map(([name, user]) => `no marker sets the switch "${name}", so ${user} moves only if a feature does`);
  const unused = [...set]
    .filter(([name]) => !followed.has(name))
    .map(
      ([name, user]) => `no mover has the switch "${name}", so ${user} matters only if a feature reads it`,
    );
  return { lines: [...unset, ...unused], looksMistyped: unset.length > 0 && unused.length > 0 };
}
