import type { Game } from '@tidewake/client-core';
import { burst, floatText, isOnScreen } from '@tidewake/client-core/effects';
import {
  AnimationState,
  IDLE_ACTIVITY,
  FigureHolder,
  createModelBody,
  type ModelBody,
} from '@tidewake/client-core/hero';
import { defineSound, loudnessAt, playSound } from '@tidewake/client-core/sound';
import { PALETTE } from '@tidewake/client-core/stage';
import type { EntityView } from '@tidewake/netcode';
import type { BodyModel } from '@tidewake/schema';
import { turnBetween } from '@tidewake/sim';
import { Group, MathUtils, Vector3 } from 'three';
import {
  DEAD_SECONDS,
  EMERGE_SECONDS,
  heightOf,
  type Creature,
  type CreatureMode,
  type CreatureRules,
} from '../shared.ts';

const TURN_RATE = 14;
const FLASH_SECONDS = 0.16;
/** An attack's clip starts this long before the blow, which then falls in its middle. */
const CLIP_LEAD_SECONDS = 0.2;
const SPARKS = {
  colours: [PALETTE.foam, PALETTE.brass],
  count: 7,
  size: 0.1,
  speed: 2.6,
  rise: 3.5,
  gravity: 14,
  seconds: 0.45,
};
const THUD = defineSound('creatures.hit', [
  { wave: 'triangle', hz: 240, endHz: 70, gain: 0.5, seconds: 0.16 },
]);
const GROWL = defineSound('creatures.windUp', [
  { wave: 'sawtooth', hz: 110, endHz: 260, gain: 0.08, seconds: 0.35 },
]);

/** Turns one creature's replicated state into a pose, flashes and noise. */
export class Actor {
  readonly position = new Vector3();
  yaw: number;
  modeSeconds = 0;
  /** From 0 to 1. */
  flash = 0;
  presence = 1;
  /** Undefined until it has loaded, or for a creature with no model. */
  holder: FigureHolder | undefined;
  private readonly body: ModelBody | undefined;
  private readonly turned = new Group();
  private readonly animationState = new AnimationState();
  private readonly activity = { ...IDLE_ACTIVITY };
  private mode: CreatureMode;
  private health: number;
  private hasSwung = false;

  constructor(
    readonly view: EntityView<Creature>,
    readonly rules: CreatureRules,
    model: BodyModel | undefined,
    private readonly game: Game,
  ) {
    this.yaw = view.yaw;
    this.mode = view.state.mode;
    this.health = view.state.health;
    this.activity.attackClip = rules.attack.clip;
    this.body = model && createModelBody(model, Math.random() * 60);
    this.body?.ready.catch(console.error);
  }

  /** Says whether it is to be drawn. */
  update(dtSeconds: number): boolean {
    const { view, activity } = this;
    const { rig } = this.game.camera;
    this.modeSeconds += dtSeconds;
    this.flash = Math.max(0, this.flash - dtSeconds / FLASH_SECONDS);
    this.followState();
    this.yaw += turnBetween(this.yaw, view.yaw) * (1 - Math.exp(-TURN_RATE * dtSeconds));
    this.presence = view.opacity * this.presenceInMode();
    rig.snapToArtGrid(view.position, this.position);

    activity.forwardSpeed = view.velocity.x * Math.cos(view.yaw) - view.velocity.z * Math.sin(view.yaw);
    activity.leftSpeed = -view.velocity.x * Math.sin(view.yaw) - view.velocity.z * Math.cos(view.yaw);
    activity.down = this.mode === 'dead';
    this.animationState.step(activity, dtSeconds);
    const isShown = this.presence > 0 && isOnScreen(rig, view.position);
    if (this.body?.isLoaded) this.holder ??= new FigureHolder(this.turned.add(this.body.root));
    if (this.holder) this.holder.visible = isShown;
    if (!isShown || !this.holder) return isShown;

    // A body faces +Z, and yaw 0 faces +X.
    this.turned.rotation.y = this.yaw + Math.PI / 2;
    this.holder.place(this.position, rig.view.kind === 'orthographic' ? rig.view.shear : undefined);
    this.body!.animate(this.animationState, dtSeconds);
    this.body!.setLook(this.presence, this.flash);
    this.game.stage.figures.add(this.holder, this.presence, this.flash);
    return true;
  }

  dispose(): void {
    this.body?.dispose();
    this.holder?.removeFromParent();
  }

  private presenceInMode(): number {
    const { mode, modeSeconds } = this;
    if (mode === 'dead') return 1 - MathUtils.smoothstep(modeSeconds, 0.7 * DEAD_SECONDS, DEAD_SECONDS);
    const done = Math.min(1, modeSeconds / EMERGE_SECONDS);
    return mode === 'emerging' ? done : mode === 'leaving' ? 1 - done : 1;
  }

  private followState(): void {
    const { view, rules, activity } = this;
    const { mode, health } = view.state;
    const loudness = () => loudnessAt(this.game.connection.hero.position, view.position);
    if (health < this.health) {
      const head = { ...view.position, y: view.position.y + heightOf(rules) };
      this.flash = 1;
      activity.hits++;
      burst(SPARKS, head);
      floatText(`${this.health - health}`, PALETTE.foam, head);
      playSound(THUD, loudness());
    }
    this.health = health;

    if (mode !== this.mode) {
      this.mode = mode;
      this.modeSeconds = 0;
      if (mode === 'windingUp') playSound(GROWL, loudness());
    }
    const isSwinging =
      mode === 'recovering' ||
      (mode === 'windingUp' && this.modeSeconds >= rules.attack.windUpSeconds - CLIP_LEAD_SECONDS);
    if (isSwinging && !this.hasSwung) activity.swings++;
    this.hasSwung = isSwinging;
  }
}
