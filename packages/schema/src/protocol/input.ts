import { schema, t, type SchemaType } from '@colyseus/schema';

/** The buttons that `stepHero` reads. Each is a field of the input, and an action that the player can bind. */
export const BUTTONS = ['jump', 'dash', 'attack'] as const;
export type Button = (typeof BUTTONS)[number];

export const perButton = <Value>(valueOf: (button: Button) => Value): Record<Button, Value> =>
  Object.fromEntries(BUTTONS.map((button) => [button, valueOf(button)])) as Record<Button, Value>;

const axis = () => t.float32().default(0);

/** What a player wants during one step. It holds no position and no duration. */
export const HeroInput = schema(
  {
    moveX: axis(),
    moveZ: axis(),
    aimX: axis(),
    aimZ: axis(),
    ...perButton(() => t.boolean().default(false)),
    /** The room's time that was on the player's screen at their latest attack, for `Rewind`. */
    seenMs: t.uint32().default(0),
  },
  'HeroInput',
);

export type HeroInput = SchemaType<typeof HeroInput>;

export const AXES = ['moveX', 'moveZ', 'aimX', 'aimZ'] as const satisfies (keyof HeroInput)[];
