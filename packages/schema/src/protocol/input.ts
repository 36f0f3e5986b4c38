import { schema, t, type SchemaType } from '@colyseus/schema';

const axis = () => t.float32().default(0);
const button = () => t.boolean().default(false);

/** What a player wants during one step. It holds no position and no duration. */
export const HeroInput = schema(
  {
    moveX: axis(),
    moveZ: axis(),
    aimX: axis(),
    aimZ: axis(),
    jump: button(),
    dash: button(),
    attack: button(),
    /** The room's time that was on the player's screen at their latest attack, for `Rewind`. */
    seenMs: t.uint32().default(0),
  },
  'HeroInput',
);

export type HeroInput = SchemaType<typeof HeroInput>;

export const AXES = ['moveX', 'moveZ', 'aimX', 'aimZ'] as const satisfies (keyof HeroInput)[];
export const BUTTONS = ['jump', 'dash', 'attack'] as const satisfies (keyof HeroInput)[];
export type Button = (typeof BUTTONS)[number];
