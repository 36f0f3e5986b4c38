import type { Vec3 } from '@tidewake/schema';
import type { Player, Realm } from '@tidewake/server-core';

/** Anything that a hero can hit. */
export interface Foe {
  /** Its live position. */
  readonly at: Vec3;
  readonly radius: number;
  /** Says whether the blow killed it. */
  hit(attacker: Player, damage: number): boolean;
}

/** The foes of one island. */
export class Foes {
  /** What the dev command `summon` can call up, by name. */
  readonly summons = new Map<string, (at: Vec3) => void>();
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

  /** The foes that passed `test` where a screen showed them at that time. */
  seen(seenMs: number, test: (at: Vec3, radius: number) => boolean): Foe[] {
    return [...this.all].filter(({ at, radius }) => test(this.history.seenAt(at, seenMs), radius));
  }
}
