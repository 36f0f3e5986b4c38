import { Metadata } from '@colyseus/schema';
import { AXES, HeroInput } from '@tidewake/schema';

const FIELDS = Object.keys(Metadata.getFields(HeroInput)) as (keyof HeroInput & string)[];

/**
 * The library decodes each input into one of these, and queues a clone. Neither is ever encoded, so both have plain
 * fields, at a fraction of the cost of those that track changes.
 */
export class QueuedInput extends HeroInput {
  constructor() {
    super();
    for (const field of FIELDS) Object.defineProperty(this, field, { value: this[field], writable: true });
  }

  override clone(): this {
    const copy: Record<string, unknown> = {};
    for (const field of FIELDS) copy[field] = this[field];
    return copy as this;
  }
}

/** Length is limited by `stepHero`. The library's range form would turn NaN into a full run to the left. */
export function dropNonFinite(input: HeroInput): void {
  for (const axis of AXES) if (!Number.isFinite(input[axis])) input[axis] = 0;
}
