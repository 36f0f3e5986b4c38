import type { Place, Vec3 } from '@tidewake/schema';
import type { Player, Realm } from '@tidewake/server-core';
import { isOnSameFloor } from '../shared/arc.ts';

/** Anything that a hero can hit. */
export interface Foe {
  /** Its live position. */
  readonly at: Place;
  readonly radius: number;
  /** Says whether the blow killed it. */
  hit(attacker: Player, damage: number): boolean;
}

/** The foes of one island. */
export class Foes {
  /** What the dev command `summon` can call up, by name. */
  readonly summons = new Map<string, (at: Place) => void>();
  private readonly all = new Set<Foe>();

  constructor(private readonly history: Realm['history']) {}

  add(foe: Foe): void {
    this.all.add(foe);
    this.history.follow(foe.at);
  }

  delete(foe: Foe): void {
    this.all.delete(foe);
    this.history.forget(foe.at);
  }

  /** The foes on a player's map and floor that passed `test` where their screen showed them at that time. */
  seen({ motion }: Player, seenMs: number, test: (at: Vec3, radius: number) => boolean): Foe[] {
    return [...this.all].filter(
      ({ at, radius }) =>
        (at.map ?? 0) === motion.map &&
        isOnSameFloor(motion, at) &&
        test(this.history.seenAt(at, seenMs), radius),
    );
  }
}
