import type { Motion } from '@tidewake/schema';
import { valuesOf } from '../../realm/guard-numbers.ts';

type Fields = Record<string, number | boolean>;

const CARRIED_FIELDS = new Set(['x', 'y', 'z', 'yaw']);

/** Copies a hero's true motion, which is guarded, into the schema that their owner is sent. */
export class MotionMirror {
  private readonly motion: Fields;
  private readonly replicated: Fields;
  private readonly fields: readonly string[];
  /** Those of `fields`, as they are now and as they were at the last `update`. */
  private readonly values: readonly number[];
  private readonly last: number[];

  constructor(motion: Motion, replicated: Motion) {
    this.motion = motion as unknown as Fields;
    this.replicated = replicated as unknown as Fields;
    this.fields = Object.keys(motion);
    this.values = valuesOf(motion);
    this.last = this.fields.map((field) => Number(this.replicated[field]));
  }

  /** Whether nothing has changed since the last `update` but what a mover changes by carrying the hero. */
  isOnlyCarried(): boolean {
    const { fields, values, last } = this;
    return fields.every((field, index) => values[index] === last[index] || CARRIED_FIELDS.has(field));
  }

  /** Says whether anything has changed since the last call. */
  update(): boolean {
    const { motion, replicated, fields, values, last } = this;
    let hasChanged = false;
    for (let index = 0; index < values.length; index++) {
      if (values[index] === last[index]) continue;
      last[index] = values[index]!;
      const field = fields[index]!;
      replicated[field] = motion[field]!;
      hasChanged = true;
    }
    return hasChanged;
  }
}
