import { Metadata } from '@colyseus/schema';
import type { HeroInput } from '@tidewake/schema/internal';

/**
 * The library decodes each input into one of these, and queues a clone. Neither is ever encoded, so both have plain
 * fields, at a fraction of the cost of those that track changes.
 */
export function queuedInput(Input: typeof HeroInput): new () => HeroInput {
  const fields = Object.keys(Metadata.getFields(Input)) as (keyof HeroInput & string)[];
  const blank = JSON.parse(JSON.stringify(new Input())) as object;
  return class QueuedInput extends Input {
    constructor() {
      super();
      for (const field of fields) Object.defineProperty(this, field, { value: this[field], writable: true });
    }

    override clone(): this {
      const copy: Record<string, unknown> = { ...blank };
      for (const field of fields) copy[field] = this[field];
      return copy as this;
    }
  };
}
