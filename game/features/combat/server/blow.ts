/** A blow that is about to land. A listener may change its `damage`. */
export class Blow {
  #damage = 0;

  constructor(damage: number) {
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
