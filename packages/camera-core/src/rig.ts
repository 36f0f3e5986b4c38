import { Boom, RAISE_RADIANS_PER_UNIT } from './boom/boom.ts';
import { ChaseCamera } from './boom/chase-camera.ts';
import { fadeHero } from './boom/fade.ts';
import { RigidCamera } from './boom/rigid-camera.ts';
import type { CameraMode } from './config/limits.ts';
import type { CameraConfig } from './config/schema.ts';
import { FollowCamera } from './follow/follow-camera.ts';
import { completeLens, type Lens, type Viewport } from './lens.ts';
import { screenToWorld, snapToArtGrid, worldToScreen } from './projection.ts';
import { Shot, type Camera, type CameraObstacles } from './shot.ts';
import { isUsable, type CameraSubject } from './subject.ts';
import { copyVec3, type Vec3 } from './vec3.ts';
import type { CameraView, ScreenPoint } from './view.ts';

/** What a `CameraRig` is made with. It throws a RangeError for a lens that no camera could work with. */
export interface RigOptions extends CameraObstacles {
  /** From `parseCameraConfig`. */
  config: CameraConfig;
  /** The canvas's size in device pixels. It is copied, so call `resize` when it changes. */
  viewport: Viewport;
  /** `config.mode` unless given and listed in `config.modes`. */
  mode?: CameraMode;
  /** Fields that are left out take their defaults. */
  lens?: Partial<Lens>;
  /** See `setHeroRadius`. 0 unless given. */
  heroRadius?: number;
  /** Follow and rigid rise with a subject who flies higher than this above their last ground. Infinity unless given. */
  jumpHeight?: number;
}

const LONGEST_FRAME_SECONDS = 3600;

/** Runs every camera in `config.modes` on one subject, so that switching lands on one that is already in place. */
export class CameraRig {
  private readonly shot: Shot;
  private readonly boom = new Boom();
  private readonly cameras: { follow: FollowCamera } & Record<CameraMode, Camera>;
  private running: Camera[] = [];
  private activeMode: CameraMode;
  private placed = false;

  constructor(options: RigOptions) {
    const {
      config,
      viewport,
      mode,
      lens,
      heroRadius = 0,
      jumpHeight = Infinity,
      sweep,
      groundHeight,
    } = options;
    this.shot = new Shot(config, completeLens(lens), { sweep, groundHeight });
    if (jumpHeight >= 0) this.shot.hero.jumpHeight = jumpHeight;
    this.cameras = {
      follow: new FollowCamera(this.shot),
      chase: new ChaseCamera(this.shot, this.boom),
      rigid: new RigidCamera(this.shot, this.boom),
    };
    this.activeMode = mode ?? config.mode;
    this.setConfig(config);
    this.resize(viewport);
    this.setHeroRadius(heroRadius);
  }

  /** Setting a mode that is not in `config.modes` does nothing. */
  get mode(): CameraMode {
    return this.activeMode;
  }

  set mode(mode: CameraMode) {
    if (this.config.modes.includes(mode)) this.activeMode = mode;
  }

  /** What the active camera sees. It is overwritten in place at each update. */
  get view(): CameraView {
    return this.cameras[this.activeMode].view;
  }

  /** How many units the active camera trails its target by. */
  get lag(): number {
    return this.cameras[this.activeMode].lag;
  }

  /** The config in use. Change it with `setConfig`. */
  get config(): CameraConfig {
    return this.shot.config;
  }

  /** The lens, with its defaults filled in. */
  get lens(): Readonly<Lens> {
    return this.shot.lens;
  }

  /** The size that was last given to `resize`, in device pixels. */
  get viewport(): Readonly<Viewport> {
    return this.shot.viewport;
  }

  /** Call once a frame. The first call places the cameras directly. A subject with NaN or Infinity is skipped. */
  update(subject: CameraSubject, dtSeconds: number): void {
    this.shot.dtSeconds = dtSeconds;
    this.advance(subject);
    this.shot.hero.carriedUnits = 0;
  }

  /** Cuts every camera to the subject. Nothing else ever cuts, however far the subject moves. */
  snap(subject: CameraSubject): void {
    this.boom.recentre();
    // A cut to nowhere is owed to the next usable subject.
    this.placed = isUsable(subject);
    if (!this.placed) return;
    this.shot.hero.place(subject);
    for (const camera of this.running) camera.cut();
  }

  /**
   * Swings the boom round the hero by this much mouse travel, in pixels. A call counts as holding on, so pass
   * 0, 0 while the mouse rests: without calls, the boom eases back as the hero moves.
   */
  orbit(dx: number, dy: number): void {
    this.boom.orbit(dx, dy);
  }

  /** Moves the eye of chase and rigid this many units farther from the hero. Returns how far it went, which is less at a limit. */
  zoom(delta: number): number {
    return this.boom.zoom(delta);
  }

  /** Raises the boom, to look further down. Unlike an orbit, it stays. */
  raise(radians: number): void {
    this.boom.raise(radians);
  }

  /**
   * Locks chase and rigid to an aim that is this many radians above level, with no lag and no rise at walls. The view
   * looks along it, over the subject's head. Undefined blends back to the usual boom.
   */
  setAimPitch(radians: number | undefined): void {
    const { aim } = this.boom;
    aim.isOn = radians !== undefined;
    if (radians !== undefined && Number.isFinite(radians)) aim.pitch = radians;
  }

  /** For held keys, at `adjustmentSpeed`: `zoomOut` and `raise` are each 1, 0 or -1. */
  adjust(zoomOut: number, raise: number, dtSeconds: number): void {
    const units = this.config.chase.adjustmentSpeed * Math.max(0, dtSeconds);
    this.boom.zoom(zoomOut * units);
    this.boom.raise(raise * units * RAISE_RADIANS_PER_UNIT);
  }

  /**
   * Says how far a platform has carried the subject since the last update. Chase then does not trail the ride, and the
   * others go on with a lift through a jump.
   */
  carry(offset: Vec3): void {
    if (!Number.isFinite(offset.x + offset.y + offset.z)) return;
    this.shot.hero.carry(offset);
    for (const camera of this.running) camera.carry?.(offset);
  }

  /** Keeps the boom's pivot above a water surface, so that a sunken hero does not take the eye under. */
  setWaterLevel(y: number): void {
    this.shot.waterLevel = Number.isFinite(y) ? y : -Infinity;
  }

  /**
   * How far the hero's surface is from the pivot: they fade as the eye nears that surface. It changes
   * `view.heroOpacity` at once, and a game may measure it anew after each update. The chase boom rises sooner
   * for a larger hero.
   */
  setHeroRadius(units: number): void {
    this.shot.heroRadius = Number.isFinite(units) ? Math.max(0, units) : 0;
    if (!this.placed) return;
    for (const { view } of this.running) if (view.kind === 'perspective') fadeHero(view, this.shot);
  }

  /** Takes effect in the next update. The mode stays as it is, unless `config.modes` no longer has it. */
  setConfig(config: CameraConfig): void {
    const wereRunning = this.running;
    this.shot.config = config;
    this.boom.configure(config.chase);
    this.running = config.modes.map((mode) => this.cameras[mode]);
    if (!config.modes.includes(this.activeMode)) this.activeMode = config.mode;
    for (const camera of this.running) if (this.placed && !wereRunning.includes(camera)) camera.cut();
  }

  /** A viewport with no area, as a hidden canvas reports, is ignored. */
  resize({ width, height }: Viewport): void {
    if (!(width > 0 && height > 0 && Number.isFinite(width + height))) return;
    Object.assign(this.shot.viewport, { width, height });
    this.cameras.follow.resize();
  }

  /**
   * Where the active camera draws a point, in device pixels. In follow it is the nearest corner of an art pixel.
   * A point behind the eye has no place on the screen, and gives NaN.
   */
  worldToScreen(point: Vec3, out: ScreenPoint = { x: 0, y: 0 }): ScreenPoint {
    return worldToScreen(this.view, this.viewport, point, out);
  }

  /** The point at height `y` that is drawn at this pixel, or null if the pixel looks away from that height. */
  screenToWorld(pixel: ScreenPoint, y = 0): Vec3 | null {
    return screenToWorld(this.view, this.viewport, pixel, y);
  }

  /** Where to draw something that moves, so that its pixels do not crawl. In chase and rigid, just `point`. */
  snapToArtGrid<Out extends Vec3>(point: Vec3, out: Out): Out {
    if (this.view.kind === 'orthographic') return snapToArtGrid(this.lens, point, out);
    copyVec3(point, out);
    return out;
  }

  private advance(subject: CameraSubject): void {
    const { shot, running } = this;
    if (!isUsable(subject)) return;
    if (!this.placed) return this.start(subject);
    if (!(shot.dtSeconds > 0)) return;
    shot.dtSeconds = Math.min(shot.dtSeconds, LONGEST_FRAME_SECONDS);
    shot.hero.follow(subject);
    this.boom.advance(shot);
    for (let index = 0; index < running.length; index++) running[index]!.advance();
  }

  private start(subject: CameraSubject): void {
    this.placed = true;
    this.shot.hero.place(subject);
    for (const camera of this.running) camera.cut();
    this.cameras.follow.settle();
  }
}
