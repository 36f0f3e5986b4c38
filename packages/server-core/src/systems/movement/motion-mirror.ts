import type { Motion } from '@tidewake/schema';
import { plainMotion } from '@tidewake/schema/internal';

const CARRIED_FIELDS = new Set(['x', 'y', 'z', 'yaw']);

/** Copies a hero's true motion, which is a plain object, into the schema that their owner is sent. */
export class MotionMirror {
  private last: unknown[];

  constructor(private readonly replicated: Motion) {
    this.last = Object.values(plainMotion(replicated));
  }

  /** Whether nothing has changed since the last `update` but what a mover changes by carrying the hero. */
  isOnlyCarried(motion: Motion): boolean {
    return Object.entries(motion).every(
      ([field, value], index) => value === this.last[index] || CARRIED_FIELDS.has(field),
    );
  }

  /** Says whether anything has changed since the last call. */
  update(motion: Motion): boolean {
    const { last } = this;
    const values = (this.last = Object.values(motion));
    let fields: string[] | undefined;
    for (let index = 0; index < values.length; index++) {
      if (values[index] === last[index]) continue;
      fields ??= Object.keys(motion);
      Reflect.set(this.replicated, fields[index]!, values[index]);
    }
    return fields !== undefined;
  }
}
