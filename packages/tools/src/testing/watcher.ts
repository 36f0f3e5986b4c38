import { randomUUID } from 'node:crypto';
import { CameraRig, parseCameraConfig } from '@tidewake/camera-core';
import { connect, type ConnectOptions, type Connection } from '@tidewake/netcode';
import type { Snap } from '@tidewake/netcode/internal';
import type { Vec2, Vec3 } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import { featuresInPlay } from '../servers/index.ts';

/** What one frame of a `Watcher` showed. */
export interface WatchedFrame {
  nowMs: number;
  positions: Map<string, Vec3>;
  snaps: Snap[];
  /** The follow camera's. */
  focus: Vec3;
}

/** A client without a screen. It runs frames as the browser does, real camera rig and all, and keeps what each showed. */
export class Watcher {
  readonly frames: WatchedFrame[] = [];
  readonly rig: CameraRig;
  private snaps: Snap[] = [];
  private timer: NodeJS.Timeout | undefined;
  private lastMs = performance.now();

  constructor(readonly connection: Connection) {
    const { config } = parseCameraConfig(connection.data.camera);
    this.rig = new CameraRig({ config, viewport: { width: 1920, height: 1080 }, mode: 'follow' });
    connection.onSnap((snap) => {
      this.snaps.push(snap);
      if (snap.heroId === this.id) this.rig.snap(connection.hero);
    });
    connection.onArrival(() => this.rig.snap(connection.hero));
    this.resume();
  }

  static async join(url: string, options: Partial<ConnectOptions> = {}): Promise<Watcher> {
    const key = randomUUID();
    return new Watcher(
      await connect({ url, name: key.slice(0, 18), key, features: await featuresInPlay(), ...options }),
    );
  }

  get id(): string {
    return this.connection.hero.id;
  }

  get cuts(): Snap[] {
    return this.frames.flatMap((frame) => frame.snaps);
  }

  /** How far from a spot a hero is drawn. One who is not in view is infinitely far. */
  distanceOf(heroId: string, from: Vec2): number {
    const hero = this.connection.heroes.get(heroId);
    return hero ? groundDistance(hero.position, from) : Infinity;
  }

  frame(nowMs = performance.now()): WatchedFrame {
    const { connection, rig } = this;
    this.snaps = [];
    connection.update(nowMs);
    rig.update(connection.hero, (nowMs - this.lastMs) / 1000);
    this.lastMs = nowMs;

    const positions = new Map([...connection.heroes].map(([id, hero]) => [id, { ...hero.position }]));
    const focus = { ...(rig.view.kind === 'orthographic' ? rig.view.focus : rig.view.eye) };
    const frame = { nowMs, positions, snaps: this.snaps, focus };
    this.frames.push(frame);
    return frame;
  }

  /** Stops drawing frames, as a hidden tab does. */
  pause(): void {
    clearInterval(this.timer);
  }

  resume(hertz = 60): void {
    this.pause();
    this.timer = setInterval(() => this.frame(), 1000 / hertz);
  }

  async leave(): Promise<void> {
    this.pause();
    await this.connection.leave();
  }
}
