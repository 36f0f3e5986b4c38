import type { CameraRig, CameraView } from '@tidewake/camera-core';
import type { HeroView } from '@tidewake/netcode';
import { floorAround, floorUnder, groundDistance, turnBetween } from '@tidewake/sim';
import { MathUtils, Sphere, Vector3, type Frustum } from 'three';
import type { EngineGame } from '../game/game.ts';
import { FigureHolder, IDLE_ACTIVITY, createFigure, type Figure } from '../hero/index.ts';
import { fadeRadius } from './fade-radius.ts';
import { hides } from './foes.ts';
import { lyingHeight, lyingTilt, lyingYaw } from './lying.ts';
import type { NameTag } from './name-tag.ts';
import { readActivity } from './read-activity.ts';

const TURN_PER_SECOND = 28;
const TILT_PER_SECOND = 8;
/** Of the aim's pitch, the share by which a body leans back or forward. */
const AIM_LEAN = 0.3;
const SHADOW_RADIUS = 0.34;
/** How much of your own hero shows while a foe is behind them, and how quickly that comes and goes. */
const SEE_THROUGH = { opacity: 0.4, perSecond: 10 };
/** Others fade as they come between the eye and your hero, over these parts of the way, or of `mostUnits`. */
const CLOSE_FADE = { from: 0.65, to: 1, mostUnits: 4.5 };
/** Heroes pass through each other. One who stands inside yours is faint, but never gone. */
const INSIDE_FADE = { from: -0.4, to: 0.9 };
/** However short the way is, others fade between these distances from the eye to their head. */
const LENS_FADE = { from: 0.8, to: 1.3 };
const TAG_HEIGHT = { standing: 2.2, lying: 0.8 };
/** In perspective, names fade out between these distances, or a far crowd would be a heap of text. */
const TAG_FADE = { from: 22, to: 30 };
/** How far past the screen's edge a tag is still placed, in CSS pixels. */
const TAG_MARGIN = 120;

const position = new Vector3();
const bounds = new Sphere();
const pixel = { x: 0, y: 0 };

/** Everything that shows one hero: their figure, shadow and name. */
export class Member {
  readonly figure: Figure;
  readonly holder: FigureHolder;
  /** The radius that the camera fades your own hero by. */
  radius = 0;
  private readonly own: boolean;
  private readonly activity = { ...IDLE_ACTIVITY };
  private health: number;
  private maxHealth: number;
  private solidity = 1;
  private fallenFrac = 0;

  constructor(
    readonly hero: HeroView,
    private readonly game: EngineGame,
    readonly tag: NameTag,
  ) {
    const { connection } = game;
    this.own = hero.id === connection.hero.id;
    this.health = hero.health;
    this.maxHealth = hero.maxHealth;
    this.figure = createFigure(hero, connection.data.items, Math.random() * 60);
    this.figure.root.rotation.y = hero.yaw;
    this.holder = new FigureHolder(this.figure.root);
  }

  update(rig: CameraRig, frustum: Frustum, dtSeconds: number): void {
    const { hero, figure } = this;
    const { view } = rig;
    if (hero.swings !== this.activity.swings)
      this.activity.attackClip = this.game.attackClips.all.map((clipOf) => clipOf(hero)).find(Boolean);
    // Health that goes with a bonus is no blow.
    readActivity(hero, hero.maxHealth < this.maxHealth ? hero.health : this.health, this.activity);
    this.health = hero.health;
    this.maxHealth = hero.maxHealth;
    this.turn(view, dtSeconds);
    bounds.center.copy(hero.position);
    bounds.radius = figure.reach;
    const isInSight = (this.holder.visible = this.own || frustum.intersectsSphere(bounds));
    if (isInSight) figure.animate(this.activity, dtSeconds);
    else figure.passTime(this.activity, dtSeconds);

    this.fallenFrac = MathUtils.damp(this.fallenFrac, Number(this.activity.down), TILT_PER_SECOND, dtSeconds);
    const { x, y, z } = hero.position;
    position.set(x, MathUtils.lerp(y, lyingHeight(y, this.game.connection.waterLevel), this.fallenFrac), z);
    rig.snapToArtGrid(this.game.movers.alignToArt(hero.mover, rig, position), position);
    this.holder.place(position, view.kind === 'orthographic' ? view.shear : undefined);
    figure.setOpacity(this.own ? this.ownOpacity(rig, dtSeconds) : this.otherOpacity(rig));
    // Your own figure is drawn by itself, since its silhouette needs its bones.
    if (isInSight && !this.own) this.game.stage.figures.add(this.holder, figure.opacity, figure.flash);
    this.castShadow();
    this.placeTag(rig);
  }

  dispose(): void {
    this.figure.dispose();
    this.holder.removeFromParent();
    this.tag.dispose();
  }

  /** Keys turn a hero in one step. The figure follows the short way round, quickly enough not to lag the aim. */
  private turn(view: CameraView, dtSeconds: number): void {
    const { hero, activity } = this;
    const { rotation } = this.figure.root;
    const yaw = activity.down ? lyingYaw(hero.yaw, view.kind, this.own) : hero.yaw;
    rotation.y = yaw - turnBetween(rotation.y, yaw) * Math.exp(-TURN_PER_SECOND * dtSeconds);
    const tilt = activity.down ? lyingTilt(hero.position, yaw, this.lyingHeightAt) : hero.aimPitch * AIM_LEAN;
    rotation.z = MathUtils.damp(rotation.z, tilt, TILT_PER_SECOND, dtSeconds);
  }

  private readonly lyingHeightAt = (x: number, z: number) =>
    lyingHeight(
      floorAround(this.game.connection.island, this.hero.position)(x, z),
      this.game.connection.waterLevel,
    );

  private ownOpacity(rig: CameraRig, dtSeconds: number): number {
    const { view, viewport } = rig;
    if (view.kind !== 'perspective') return 1;
    this.radius = fadeRadius(this.holder, view, viewport);
    rig.setHeroRadius(this.radius);
    const at = this.hero.position;
    const inTheWay = this.game.foesNear(at).some((foe) => hides(view.eye, at, foe));
    const wanted = inTheWay ? SEE_THROUGH.opacity : 1;
    this.solidity = MathUtils.damp(this.solidity, wanted, SEE_THROUGH.perSecond, dtSeconds);
    // The easing never quite arrives, and below 1 a glTF body draws with materials of its own.
    return Math.min(view.heroOpacity, Math.round(this.solidity * 100) / 100);
  }

  private otherOpacity({ view, config }: CameraRig): number {
    const { opacity, position: at } = this.hero;
    if (view.kind !== 'perspective') return opacity;
    const { from, to, mostUnits } = CLOSE_FADE;
    const own = this.game.connection.hero.position;
    const way = Math.min(mostUnits, groundDistance(view.eye, own));
    const clearOfEye = MathUtils.smoothstep(groundDistance(view.eye, at), from * way, to * way);
    const clearOfHero = MathUtils.smoothstep(groundDistance(own, at), INSIDE_FADE.from, INSIDE_FADE.to);
    const toHead = Math.hypot(groundDistance(view.eye, at), at.y + config.chase.pivotHeight - view.eye.y);
    const clearOfLens = MathUtils.smoothstep(toHead, LENS_FADE.from, LENS_FADE.to);
    return opacity * Math.min(clearOfEye, clearOfHero, clearOfLens);
  }

  private castShadow(): void {
    const { y } = this.hero.position;
    const height = Math.max(0, y - floorUnder(this.game.connection.island, this.hero.position));
    const radius = (SHADOW_RADIUS * (this.own ? 1 : this.hero.opacity)) / (1 + height * 0.3);
    if (radius > 0)
      this.game.stage.shadows.addUnderCaster(position.x, y - height, position.z, radius, height);
  }

  private placeTag(rig: CameraRig): void {
    const { view, viewport } = rig;
    position
      .set(0, this.activity.down ? TAG_HEIGHT.lying : TAG_HEIGHT.standing, 0)
      .applyMatrix4(this.holder.matrix);
    let opacity = this.figure.opacity;
    if (view.kind === 'perspective') {
      const far = MathUtils.smoothstep(position.distanceTo(view.eye), TAG_FADE.from, TAG_FADE.to);
      // From behind, your own name would sit in the middle of the view.
      opacity *= this.own ? 0 : 1 - far;
    }

    const { x, y } = rig.worldToScreen(position, pixel);
    const margin = TAG_MARGIN * devicePixelRatio;
    const onScreen = x > -margin && x < viewport.width + margin && y > 0 && y < viewport.height + margin;
    if (onScreen && opacity > 0) this.tag.describe(this.hero, this.game.connection.hero.id);
    this.tag.place(
      Math.round(x) / devicePixelRatio,
      Math.round(y) / devicePixelRatio,
      onScreen ? opacity : 0,
    );
  }
}
