import type { Connection } from '@tidewake/netcode';

/** How many a hero has of each thing. Stacks go by their item, since a pick-up may add to any of them. */
export type Belongings = ReadonlyMap<string, number>;

export function belongingsOf({ bag, hero }: Pick<Connection, 'bag' | 'hero'>): Belongings {
  const counts = new Map(Object.entries(hero.worn).map(([slot, item]) => [`${slot}: ${item}`, 1]));
  for (const { uid, item, count } of bag) {
    const thing = count === undefined ? `${item} ${uid}` : item;
    counts.set(thing, (counts.get(thing) ?? 0) + (count ?? 1));
  }
  return counts;
}

const surplus = (more: Belongings, fewer: Belongings) =>
  [...more]
    .map(([thing, count]) => ({ thing, count: count - (fewer.get(thing) ?? 0) }))
    .filter(({ count }) => count > 0);

/** What went wrong for a hero who used nothing up meanwhile, and could pick up no more than `mostFinds` things. */
export function itemFaults(before: Belongings, after: Belongings, mostFinds: number): string[] {
  const gains = surplus(after, before);
  const isDoubled = gains.reduce((sum, { count }) => sum + count, 0) > mostFinds;
  return [
    ...surplus(before, after).map(({ thing, count }) => `lost ${count} of ${thing}`),
    ...(isDoubled ? gains.map(({ thing, count }) => `gained ${count} of ${thing}`) : []),
  ];
}
