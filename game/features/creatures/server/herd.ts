import type { MapSchema } from '@colyseus/schema';
import { writePose, type Place } from '@tidewake/schema';
import type { Realm } from '@tidewake/server-core';
import { isWithin } from '@tidewake/sim';
import { isAmongMovers } from '@tidewake/sim/navigation';
import type { Foe, Foes } from '../../combat/server/foes.ts';
import { Creature, heightOf, isGoing } from '../shared.ts';
import { createMind, hurt, type Kind, type Mind } from './mind.ts';
import { isIdle } from './step-creature.ts';

/** One in this many creatures is checked for sleep in each tick. */
const TICKS_PER_ROUND = 15;
/** One in this many of those awake looks about in each tick. */
const TICKS_PER_LOOK = 6;

/**
 * Every creature of a room. One that sleeps is neither stepped, nor sent, nor a foe. One that is awake but idle
 * only looks about, and is not stepped.
 */
export class Herd {
  readonly awake = new Map<Mind, { key: string; shown: Creature; foe: Foe }>();
  /** Those of `awake` that are not idle, or that a mover may come to. */
  readonly busy = new Set<Mind>();
  private readonly lookers = Array.from({ length: TICKS_PER_LOOK }, () => new Set<Mind>());
  private readonly rounds = Array.from({ length: TICKS_PER_ROUND }, () => new Set<Mind>());
  private count = 0;

  constructor(
    private readonly realm: Realm,
    private readonly foes: Foes,
    private readonly live: MapSchema<Creature>,
  ) {}

  add(kind: Kind, at: Place): Mind {
    const creature = createMind(kind, at, Math.random() * 2 * Math.PI);
    this.rounds[this.count++ % TICKS_PER_ROUND]!.add(creature);
    this.settle(creature);
    return creature;
  }

  /** Asleep or awake. */
  all(): Mind[] {
    return this.rounds.flatMap((round) => [...round]);
  }

  remove(creature: Mind): void {
    this.sleep(creature);
    for (const round of this.rounds) round.delete(creature);
  }

  /** @param look lets one whose turn it is find something to do */
  tick(look: (creature: Mind) => void): void {
    const { tick } = this.realm;
    for (const creature of this.rounds[tick % TICKS_PER_ROUND]!) this.settle(creature);
    for (const creature of this.lookers[tick % TICKS_PER_LOOK]!) {
      look(creature);
      if (!isIdle(creature)) this.busy.add(creature);
      // Its own `look` may have turned or healed it, which leaves it idle.
      else if (creature.kind.look) this.show(creature);
    }
  }

  publish(): void {
    for (const creature of this.busy) {
      this.show(creature);
      if (isIdle(creature) && !isAmongMovers(this.realm.around(creature).island, creature))
        this.busy.delete(creature);
    }
  }

  private show(creature: Mind): void {
    const { x, y, z, yaw, map, mode, health } = creature;
    const { shown } = this.awake.get(creature)!;
    writePose(shown, x, z, yaw, y - this.realm.around(creature).island.heightAt(x, z), map);
    shown.mode = mode;
    shown.health = Math.ceil(health);
  }

  /** It wakes before it comes into anyone's view. */
  private settle(creature: Mind): void {
    const { radius, slack } = this.realm.world.view;
    if (creature.kind.staysAwake || isGoing(creature.mode)) return this.wake(creature);
    for (const { motion } of this.realm.players.values())
      if (isWithin(radius + slack, creature, motion)) return this.wake(creature);
    this.sleep(creature);
  }

  private wake(creature: Mind): void {
    if (this.awake.has(creature)) return;
    const { id, rules } = creature.kind;
    const foe: Foe = {
      kind: id,
      at: creature,
      radius: rules.radius,
      height: heightOf(rules),
      hit: ({ id: heroId, motion }, damage) => {
        if (isGoing(creature.mode)) return false;
        // A shot can land after its hero has left, fallen or gone through a door.
        const isHere = this.realm.players.has(heroId) && motion.alive && motion.map === creature.map;
        hurt(creature, isHere ? motion : undefined, damage);
        this.busy.add(creature);
        // The dead stop no shot.
        if (creature.health === 0) this.foes.delete(foe);
        return creature.health === 0;
      },
    };
    const entry = { key: (this.count++).toString(36), shown: new Creature({ kind: id }), foe };
    this.awake.set(creature, entry);
    this.busy.add(creature);
    this.lookers.reduce((fewest, each) => (each.size < fewest.size ? each : fewest)).add(creature);
    this.foes.add(foe);
    this.live.set(entry.key, entry.shown);
  }

  private sleep(creature: Mind): void {
    const entry = this.awake.get(creature);
    if (!isGoing(creature.mode)) creature.mode = 'roaming';
    if (!entry) return;
    this.awake.delete(creature);
    this.busy.delete(creature);
    for (const turn of this.lookers) turn.delete(creature);
    this.foes.delete(entry.foe);
    this.live.delete(entry.key);
    // Nobody is near enough to see it go home.
    Object.assign(creature, creature.home, { prey: undefined });
  }
}
