import { Metadata } from '@colyseus/schema';
import { AXES, HeroInput } from '@tidewake/schema';

const FIELDS = Object.keys(Metadata.getFields(HeroInput)) as (keyof HeroInput & string)[];

/** The library queues a clone of each input. A plain copy will do, at a fraction of the cost of one that tracks changes. */
export class QueuedInput extends HeroInput {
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
