import type { Transaction } from './tables.ts';

/** By feature. Those of features that are gone are read too, and never touched. */
export async function readValues(transaction: Transaction, heroId: string): Promise<Record<string, unknown>> {
  const rows = await transaction
    .selectFrom('hero_values')
    .select(['feature', 'value'])
    .where('hero_id', '=', heroId)
    .execute();
  return Object.fromEntries(rows.map(({ feature, value }) => [feature, parseOrKeep(value) ?? value]));
}

export async function writeValue(
  transaction: Transaction,
  heroId: string,
  feature: string,
  json: string,
): Promise<void> {
  await transaction
    .insertInto('hero_values')
    .values({ hero_id: heroId, feature, value: json })
    .onConflict((conflict) => conflict.columns(['hero_id', 'feature']).doUpdateSet({ value: json }))
    .execute();
}

/** Text that is not JSON stays text, which no feature's schema passes. */
export function parseOrKeep(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}
