import { schema, t, type SchemaType } from '@colyseus/schema';
import type { InputNumber } from './input-numbers.ts';

/** The engine's own buttons. Each is a field of the input, and an action that the player can bind. */
export const BUTTONS = ['jump', 'dash'] as const;
export const AXES = ['moveX', 'moveZ', 'aimX', 'aimZ', 'aimPitch'] as const;
/** In radians above level. */
export const AIM_PITCH: InputNumber = { min: -Math.PI / 2, max: Math.PI / 2 };

const axis = () => t.float32().default(0);
export const buttonField = () => t.boolean().default(false);

export const inputFields = () => ({
  moveX: axis(),
  moveZ: axis(),
  aimX: axis(),
  aimZ: axis(),
  aimPitch: axis(),
  jump: buttonField(),
  dash: buttonField(),
  /** The room's time that was on the player's screen when it was last sent, for rewinding. */
  seenMs: t.uint32().default(0),
  /** The hero's `crossings`, as the player's screen has them. An input that was meant for the last map does nothing. */
  crossings: t.uint8().default(0),
  /** The tick that this input is for, less the input's number. Both count up together, so it seldom needs sending. */
  tickOffset: t.int32().default(0),
});

/** What a player wants during one step. It holds no position and no duration. */
export const HeroInput = schema(inputFields(), 'HeroInput');
export type HeroInput = SchemaType<typeof HeroInput>;

export type StepInput = Pick<HeroInput, (typeof AXES)[number] | (typeof BUTTONS)[number]>;

/** An input's buttons by name, those of features too. */
export const buttonsOf = (input: StepInput) => input as unknown as Record<string, boolean>;
/** An input's numbers by name, those of features too. */
export const numbersOf = (input: StepInput) => input as unknown as Record<string, number>;
