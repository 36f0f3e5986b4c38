import { burst, floatText, glowOf, type Burst } from '@tidewake/client-core/effects';
import { defineSound, loudnessAt, playSound, type Sound } from '@tidewake/client-core/sound';
import { PALETTE } from '@tidewake/client-core/stage';
import type { Connection, EntityView } from '@tidewake/netcode';
import type { Vec3 } from '@tidewake/schema';
import { turnBetween } from '@tidewake/sim';
import { MathUtils, Vector3, Vector4 } from 'three';
import { type Creature, type CreatureMode } from '../../creatures/shared.ts';
import { crabs } from '../shared.ts';
import type { CrabFrame } from './crab-meshes.ts';
import { postureOf, type Posture } from './posture.ts';
import { BELLY, DARK_SHELL, SHELL } from './shapes.ts';

const FLASH_SECONDS = 0.16;
/** The server's word on a hit that was already shown comes within this long. */
const CONFIRM_SECONDS = 0.7;
/** A running crab goes partly sideways, and still keeps its eyes on you. */
const SIDLE = 0.7;
const TURN_RATE = 14;
const MODEL_RADIUS = 0.5;

const FLASH = glowOf(PALETTE.foam);
const ANGER = glowOf('#ffd23a');

const CHIPS = { size: 0.1, speed: 2.6, rise: 3.5, gravity: 14, seconds: 0.45 };
const SPARKS: Burst = { ...CHIPS, colours: [PALETTE.foam, PALETTE.brass, SHELL], count: 7 };
const SHARDS: Burst = { ...CHIPS, colours: [SHELL, DARK_SHELL, BELLY], count: 14, size: 0.15, rise: 5 };
const MUD: Burst = { ...CHIPS, colours: PALETTE.dampSand, count: 12, speed: 1.6, seconds: 0.6 };

const CRACK = defineSound('crabs.hit', [
  { wave: 'noise', hz: 2400, endHz: 800, gain: 0.7, seconds: 0.09 },
  { wave: 'triangle', hz: 240, endHz: 70, gain: 0.5, seconds: 0.16 },
]);
const RATTLE = defineSound(
  'crabs.windUp',
  [0, 1, 2, 3, 4].map((tick) => ({
    wave: 'square',
    hz: 700 + tick * 160,
    gain: 0.06,
    seconds: 0.04,
    delaySeconds: tick * 0.08,
  })),
);
const SNIP = defineSound('crabs.attack', [
  { wave: 'noise', hz: 4200, endHz: 2200, gain: 0.7, seconds: 0.07 },
]);
const SQUEAK = defineSound('crabs.die', [
  { wave: 'triangle', hz: 900, endHz: 180, gain: 0.25, seconds: 0.35 },
]);

const ON_ENTERING: Partial<Record<CreatureMode, { dust?: Burst; sound?: Sound }>> = {
  emerging: { dust: MUD },
  leaving: { dust: MUD },
  windingUp: { sound: RATTLE },
  recovering: { sound: SNIP },
  dead: { dust: SHARDS, sound: SQUEAK },
};

/** Turns one crab's replicated state into motion, flashes and noise. */
export class CrabActor implements CrabFrame {
  readonly position = new Vector3();
  readonly glow = new Vector4();
  yaw: number;
  scale = 1;
  squash = 0;
  clock = Math.random() * 100;
  modeSeconds = 0;

  private mode: CreatureMode | undefined;
  private health: number;
  private hitSeconds = Infinity;
  private foreseenSeconds = Infinity;

  constructor(
    readonly view: EntityView<Creature>,
    private readonly connection: Connection,
  ) {
    this.yaw = view.yaw;
    this.health = view.state.health;
  }

  /** Shows your own hit at once, a round trip before the server confirms it. */
  foreseeHit(): void {
    this.foreseenSeconds = 0;
    this.showHit();
  }

  act(dtSeconds: number): Posture {
    const { view } = this;
    const rules = crabs.configOf(this.connection.data.world);
    this.clock += dtSeconds;
    this.modeSeconds += dtSeconds;
    this.followState();

    const { mode } = view.state;
    const speed = Math.hypot(view.velocity.x, view.velocity.z);
    const sidle = mode === 'roaming' ? SIDLE * Math.min(1, speed / rules.runSpeed) : 0;
    this.yaw += turnBetween(this.yaw, view.yaw + sidle) * (1 - Math.exp(-TURN_RATE * dtSeconds));
    this.scale = (view.opacity * rules.radius) / MODEL_RADIUS;
    this.squash = 1 - MathUtils.smoothstep(this.hitSeconds, 0, FLASH_SECONDS);
    const anger = mode === 'windingUp' ? 0.3 * Math.min(1, this.modeSeconds / rules.windUpSeconds) ** 2 : 0;
    this.glow.copy(this.squash > 0 ? FLASH : ANGER).setW(this.squash || anger);

    this.hitSeconds += dtSeconds;
    this.foreseenSeconds += dtSeconds;
    return postureOf(mode, this.modeSeconds, this.clock, speed, rules);
  }

  private followState(): void {
    const { mode, health } = this.view.state;
    if (health < this.health) {
      if (this.foreseenSeconds > CONFIRM_SECONDS) this.showHit();
      if (this.loudness > 0) floatText(`${this.health - health}`, PALETTE.foam, this.above(1));
    }
    this.health = health;
    if (mode === this.mode) return;
    this.mode = mode;
    this.modeSeconds = 0;
    const { dust, sound } = ON_ENTERING[mode] ?? {};
    if (dust) burst(dust, this.above(0.2));
    if (sound) playSound(sound, this.loudness);
  }

  private showHit(): void {
    this.hitSeconds = 0;
    burst(SPARKS, this.above(0.5));
    playSound(CRACK, this.loudness);
  }

  private get loudness(): number {
    return loudnessAt(this.connection.hero.position, this.view.position);
  }

  private above(height: number): Vec3 {
    return { ...this.view.position, y: this.view.position.y + height };
  }
}
