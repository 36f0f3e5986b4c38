import type { Place, Vec3 } from '@tidewake/schema';
import type { Player, Realm } from '@tidewake/server-core';
import { groundDistance } from '@tidewake/sim';

/** Anything that a hero can hit. */
export interface Foe {
  /** What it is, such as a creature's id in `world.json`. */
  readonly kind?: string;
  /** Its live position. */
  readonly at: Place;
  readonly radius: number;
  readonly height?: number;
  /** Says whether the blow killed it. */
  hit(attacker: Player, damage: number): boolean;
}

/** How far a foe may run in the longest time that can be rewound. */
const SLACK_UNITS = 12;

/** The foes of one room. */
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

  /** Every foe that a screen may have shown within `units` of a place. */
  near(place: Place, units: number): Foe[] {
    return [...this.all].filter(
      ({ at, radius }) =>
        (at.map ?? 0) === (place.map ?? 0) && groundDistance(at, place) < units + radius + SLACK_UNITS,
    );
  }

  /** The same, each with where a screen showed it at that time. Judge an attack of your own by this. */
  seenNear(place: Place, units: number, seenMs: number): { foe: Foe; position: Vec3 }[] {
    return this.near(place, units).map((foe) => ({ foe, position: this.history.seenAt(foe.at, seenMs) }));
  }
}
