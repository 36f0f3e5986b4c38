import type { Knockback } from '../shared/attack.ts';

/** What an attack does to whatever it hits. */
export interface Impact {
  damage: number;
  knockback?: Knockback | undefined;
  /** The way that it knocks a hero. */
  yaw: number;
}

/** A blow that is about to land. A listener may change its `damage`, and replace or remove its `knockback`. */
export class Blow {
  #damage = 0;

  constructor(
    damage: number,
    public knockback?: Knockback | undefined,
  ) {
    this.damage = damage;
  }

  get damage(): number {
    return this.#damage;
  }

  /** Throws at whoever writes a bad number, and keeps what it had. */
  set damage(damage: number) {
    if (typeof damage !== 'number' || !(damage >= 0))
      throw new RangeError(`A blow's damage cannot be ${damage}`);
    this.#damage = damage;
  }
}
