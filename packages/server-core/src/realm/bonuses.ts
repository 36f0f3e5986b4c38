import { FASTEST_RUN, MOST_HEALTH, type Feature } from '@tidewake/schema/internal';
import { setExtraHealth } from '@tidewake/sim/internal';
import { z } from 'zod';
import type { EnginePlayer } from './player.ts';
import type { Bonus, Player } from './public-player.ts';
import type { EngineRealm } from './realm.ts';

const KEPT_AS = 'tidewake:bonuses';

const bonusFormat = z.strictObject({
  health: z.int().min(-MOST_HEALTH).max(MOST_HEALTH).default(0),
  speedFactor: z.number().min(0).max(10).default(1),
});

/** The health and speed that features give to single heroes. Each feature has its own share, so none undoes another's. */
export class Bonuses {
  private readonly keptOf: (player: Player) => { byFeature: Record<string, Required<Bonus>> };

  constructor(private readonly realm: EngineRealm) {
    const format = z.object({ byFeature: z.record(z.string(), bonusFormat).default(() => ({})) });
    this.keptOf = realm.keep(KEPT_AS, format, { resetOnLogout: true });
  }

  set(player: EnginePlayer, feature: Pick<Feature, 'name'>, bonus: Bonus): void {
    if (!this.realm.services.features.some(({ name }) => name === feature?.name))
      throw new TypeError("setBonus takes one of this game's features, and then the bonus");
    const { data, error } = bonusFormat.safeParse(bonus);
    if (error) throw new RangeError(`setBonus was given a bad bonus. ${z.prettifyError(error)}`);
    this.keptOf(player).byFeature[feature.name] = data;
    this.apply(player);
  }

  /** Also call it as a hero joins, to take off the bonuses that have ended since they were saved. */
  apply(player: EnginePlayer): void {
    const { world, services } = this.realm;
    const given = Object.entries(KEPT_AS in player.kept ? this.keptOf(player).byFeature : {});
    let [health, speedFactor] = [0, 1];
    for (const [giver, bonus] of given) {
      if (!services.features.some(({ name }) => name === giver)) continue;
      health += bonus.health;
      speedFactor *= bonus.speedFactor;
    }
    if (health !== player.vitals.extraHealth) setExtraHealth(player.vitals, health, world.vitals);
    // Rounded as on the wire, so that prediction steps with the same number.
    player.motion.runFactor = Math.fround(Math.min(speedFactor, FASTEST_RUN / world.movement.runSpeed));
  }
}
