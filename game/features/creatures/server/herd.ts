import type { MapSchema } from '@colyseus/schema';
import { writePose, type Place } from '@tidewake/schema';
import type { Realm } from '@tidewake/server-core';
import { isWithin } from '@tidewake/sim';
import type { Foe, Foes } from '../../combat/server/foes.ts';
import { Creature, heightOf, isGoing } from '../shared.ts';
import { createMind, hurt, type Kind, type Mind } from './mind.ts';

/** One in this many creatures is checked for sleep in each tick. */
const TICKS_PER_ROUND = 15;

/** Every creature of a room. One that sleeps is neither stepped, nor sent, nor a foe. */
export class Herd {
  readonly awake = new Map<Mind, { key: string; shown: Creature; foe: Foe }>();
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

  remove(creature: Mind): void {
    this.sleep(creature);
    for (const round of this.rounds) round.delete(creature);
  }

  tick(): void {
    for (const creature of this.rounds[this.realm.tick % TICKS_PER_ROUND]!) this.settle(creature);
  }

  publish(): void {
    for (const [{ x, y, z, yaw, map, mode, health }, { shown }] of this.awake) {
      writePose(shown, x, z, yaw, y - this.realm.around({ map }).island.heightAt(x, z), map);
      shown.mode = mode;
      shown.health = Math.ceil(health);
    }
  }

  /** It wakes before it comes into anyone's view. */
  private settle(creature: Mind): void {
    const { radius, slack } = this.realm.world.view;
    let isWanted = creature.kind.staysAwake || isGoing(creature.mode);
    for (const { motion } of this.realm.players.values())
      isWanted ||= isWithin(radius + slack, creature, motion);
    if (isWanted) this.wake(creature);
    else this.sleep(creature);
  }

  private wake(creature: Mind): void {
    if (this.awake.has(creature)) return;
    const { id, rules } = creature.kind;
    const foe: Foe = {
      at: creature,
      radius: rules.radius,
      height: heightOf(rules),
      hit: ({ motion }, damage) => {
        if (isGoing(creature.mode)) return false;
        hurt(creature, motion, damage);
        // The dead stop no shot.
        if (creature.health === 0) this.foes.delete(foe);
        return creature.health === 0;
      },
    };
    const entry = { key: (this.count++).toString(36), shown: new Creature({ kind: id }), foe };
    this.awake.set(creature, entry);
    this.foes.add(foe);
    this.live.set(entry.key, entry.shown);
  }

  private sleep(creature: Mind): void {
    const entry = this.awake.get(creature);
    if (creature.mode === 'emerging') creature.mode = 'roaming';
    if (!entry) return;
    this.awake.delete(creature);
    this.foes.delete(entry.foe);
    this.live.delete(entry.key);
    // Nobody is near enough to see it go home.
    Object.assign(creature, creature.home, { prey: undefined });
  }
}
