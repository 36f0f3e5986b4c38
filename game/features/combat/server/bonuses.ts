import type { Player, Realm } from '@tidewake/server-core';
import { z } from 'zod';
import { combat } from '../shared.ts';
import type { CombatBonus } from '../shared/damage.ts';

const points = z.number().min(-1e6).max(1e6).default(0);
const bonusFormat = z.strictObject({
  damage: points,
  damageFactor: z.number().min(0).max(1000).default(1),
  armour: points,
});

/** Keeps each feature's bonus for each hero. Their sum goes in the hero's own state, which a fight and the bag both read. */
export function keepBonuses(realm: Realm) {
  const keptOf = realm.keep(
    'combat:bonuses',
    z.object({ byFeature: z.record(z.string(), bonusFormat).default(() => ({})) }),
    { resetOnLogout: true },
  );

  /** Replaces this feature's bonus for the hero, until they log out. `{}` ends it. Throws for a value out of range. */
  return function setBonus(player: Player, feature: { name: string }, bonus: CombatBonus): void {
    if (typeof feature?.name !== 'string')
      throw new TypeError('setBonus takes a player, your feature and a bonus');
    const { data, error } = bonusFormat.safeParse(bonus);
    if (error) throw new RangeError(`setBonus was given a bad bonus. ${z.prettifyError(error)}`);
    const { byFeature } = keptOf(player);
    byFeature[feature.name] = data;

    const given = Object.values(byFeature);
    const total = combat.ownOf(player.own);
    total.damage = given.reduce((sum, { damage }) => sum + damage, 0);
    total.damageFactor = given.reduce((product, { damageFactor }) => product * damageFactor, 1);
    total.armour = given.reduce((sum, { armour }) => sum + armour, 0);
  };
}
