import { TICK_HZ, type Place, type Vec3 } from '@tidewake/schema';
import type { Player, Realm } from '@tidewake/server-core';
import { targetHeight } from '../shared/attack.ts';
import type { Target } from '../shared/flight.ts';
import { HitRules } from '../shared/hit-rules.ts';
import type { Foe, Foes } from './foes.ts';

/** What a player's screen showed as they attacked. */
export interface Sight {
  /** The time at which it drew others. */
  seenMs: number;
  /** The tick of their step, in which movers carried them by `carried` from where they were drawn. */
  tick: number;
  carried: Vec3;
}

/** As a player presses, their screen shows movers one to two ticks before the step that the press makes. */
const DRAWN_BEHIND_TICKS = 1.5;

/** Something that an attack can hit, where the attacker's screen showed it. */
export type SeenTarget = Target & ({ foe: Foe } | { player: Player });

/** What a hero's attacks can hit: every foe, and the heroes that a rule allows. */
export class Targets {
  readonly rules: HitRules;
  /** The time of the patch that first had each hero where they were last set down. */
  private readonly arrivedMs = new WeakMap<Player, number>();
  private readonly arriving = new Set<Player>();

  constructor(
    private readonly realm: Realm,
    private readonly foes: Foes,
  ) {
    this.rules = new HitRules(realm.createEvent());
  }

  /** Call when a hero joins, is snapped or changes maps. No attack is judged by where they were before. */
  arrive(player: Player): void {
    this.arrivedMs.delete(player);
    this.arriving.add(player);
  }

  /** Call with each patch. */
  publish(): void {
    if (this.arriving.size === 0) return;
    for (const player of this.arriving) this.arrivedMs.set(player, this.realm.nowMs);
    this.arriving.clear();
  }

  /** Call in the step of an attack. */
  sightOf({ motion, seenMs, tick }: Player): Sight {
    const { history, nowMs, world } = this.realm;
    const [now, drawn] = [
      history.seenAt(motion, nowMs, tick),
      history.seenAt(motion, nowMs, tick - DRAWN_BEHIND_TICKS),
    ];
    const [x, y, z] = [now.x - drawn.x, now.y - drawn.y, now.z - drawn.z];
    // Targets are moved by as much. Any more could bring one out from behind a wall.
    const share = Math.min(1, world.movement.radius / Math.hypot(x, y, z));
    return { seenMs, tick, carried: { x: x * share, y: y * share, z: z * share } };
  }

  /**
   * At least all that were within `units` of a place.
   * @param secondsTo how long after the `sight` the attack gets to a target that is about there
   */
  seenNear(
    by: Player,
    place: Place,
    units: number,
    sight: Sight,
    secondsTo = (_at: Vec3) => 0,
  ): SeenTarget[] {
    const { players, history, world } = this.realm;
    const { seenMs, tick, carried } = sight;
    const seenOf = (live: Vec3): Vec3 => {
      const seconds = secondsTo(live);
      const { x, y, z } = history.seenAt(
        live,
        seenMs + 1000 * seconds,
        tick - DRAWN_BEHIND_TICKS + seconds * TICK_HZ,
      );
      return { x: x + carried.x, y: y + carried.y, z: z + carried.z };
    };
    const seen: SeenTarget[] = this.foes.near(place, units).map((foe) => ({
      foe,
      position: seenOf(foe.at),
      radius: foe.radius,
      height: targetHeight(foe.height),
    }));
    const { radius, height } = world.movement;
    for (const player of players.values()) {
      const { motion, vitals } = player;
      const seenAtMs = seenMs + 1000 * secondsTo(motion);
      const wasThere =
        motion.map === (place.map ?? 0) && seenAtMs >= (this.arrivedMs.get(player) ?? Infinity);
      if (wasThere && vitals.life === 'alive' && this.rules.allow(by, player))
        seen.push({ player, position: seenOf(motion), radius, height });
    }
    return seen;
  }
}
