import type { Vec2 } from '@tidewake/schema';
import {
  AIM_PITCH,
  BUTTONS,
  buttonsOf,
  defaultOf,
  limitNumber,
  numbersOf,
  type HeroInput,
  type InputNumbers,
} from '@tidewake/schema/internal';

/** What the player wants, whatever the device. `move` and `aim` are in world axes, and at most 1 long. */
export interface Intent {
  /** The way to run. A length of 1 is full speed. */
  move: Vec2;
  /** The way to face. Zero leaves the facing to the movement. */
  aim: Vec2;
  /** How far `aim` is above level, in radians from −π/2 to π/2. It counts only while `aim` is not zero. */
  aimPitch?: number;
  /** Whether `jump`, `dash` or a feature's button is down, or the value of a feature's number. */
  [name: string]: Vec2 | boolean | number | undefined;
}

/** A change of `move` that is a new decision, and not a stick or a camera drifting round. */
const SHARP_CHANGE = 0.25;

/** Holds the latest intent, and every press since the last input, so that a tap between two steps counts once. */
export class HeldIntent {
  readonly move: Vec2 = { x: 0, z: 0 };
  readonly aim: Vec2 = { x: 0, z: 0 };
  aimPitch = 0;
  private readonly held = new Set<string>();
  private readonly pressed = new Set<string>();
  private readonly values = new Map<string, number>();
  /** Numbers that have left their default since the last input. */
  private readonly tapped = new Map<string, number>();

  constructor(
    private readonly buttons: readonly string[] = BUTTONS,
    private readonly numbers: InputNumbers = {},
  ) {}

  set(intent: Partial<Intent>): void {
    if (intent.move) limit(intent.move, this.move);
    if (intent.aim) limit(intent.aim, this.aim);
    if (intent.aimPitch !== undefined) this.aimPitch = limitNumber(intent.aimPitch, AIM_PITCH);
    for (const [name, number] of Object.entries(this.numbers)) {
      const wanted = intent[name];
      if (typeof wanted !== 'number') continue;
      const value = limitNumber(wanted, number);
      if (value !== defaultOf(number) && value !== this.values.get(name)) this.tapped.set(name, value);
      this.values.set(name, value);
    }
    for (const button of this.buttons) {
      if (intent[button] === false) this.held.delete(button);
      if (!intent[button] || this.held.has(button)) continue;
      this.held.add(button);
      this.pressed.add(button);
    }
  }

  /** Whether the player would notice waiting for the next step. */
  isUrgent(lastSent: HeroInput): boolean {
    const change = Math.hypot(this.move.x - lastSent.moveX, this.move.z - lastSent.moveZ);
    return this.pressed.size > 0 || change > SHARP_CHANGE;
  }

  /** Rounds as the wire will, so that prediction steps with the very numbers that the server gets. */
  writeTo(input: HeroInput): void {
    input.moveX = Math.fround(this.move.x);
    input.moveZ = Math.fround(this.move.z);
    input.aimX = Math.fround(this.aim.x);
    input.aimZ = Math.fround(this.aim.z);
    input.aimPitch = this.aimPitch;
    for (const [name, number] of Object.entries(this.numbers))
      numbersOf(input)[name] = this.tapped.get(name) ?? this.values.get(name) ?? defaultOf(number);
    this.tapped.clear();
    for (const button of this.buttons)
      buttonsOf(input)[button] = this.held.has(button) || this.pressed.has(button);
    this.pressed.clear();
  }
}

function limit(wanted: Vec2, out: Vec2): void {
  // `|| 0` also turns −0 into 0. The wire does not tell them apart, but atan2 does.
  const x = (Number.isFinite(wanted.x) && wanted.x) || 0;
  const z = (Number.isFinite(wanted.z) && wanted.z) || 0;
  const length = Math.max(1, Math.hypot(x, z));
  out.x = x / length;
  out.z = z / length;
}
