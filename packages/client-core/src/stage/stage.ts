import type { CameraRig, Viewport } from '@tidewake/camera-core';
import type { LightRules } from '@tidewake/schema/internal';
import { Fog, Frustum, Matrix4, Scene, WebGLRenderer } from 'three';
import { settings } from '../settings/settings.ts';
import type { ShadowQuality } from '../settings/stored-settings.ts';
import { Figures } from './batching/figures.ts';
import { watchCanvasSize } from './canvas-size.ts';
import { shadowsForDevice } from './device.ts';
import { Lights } from './lights.ts';
import { PALETTE } from './palette.ts';
import { Picture } from './picture.ts';
import { Shadows } from './shadows.ts';
import { SunShadows } from './sun-shadows/sun-shadows.ts';
import { FOLLOW_DEPTH, ViewCamera } from './view-camera.ts';

/** The page's one renderer, and the scene that features add to. It lasts as long as the page. */
export interface Stage {
  /** The engine draws each frame with it. Its `domElement` is the canvas. */
  readonly renderer: WebGLRenderer;
  /** What you add stays through doors. Take it out again in `dispose`. */
  readonly scene: Scene;
  /** The canvas's size in device pixels. The same object always. */
  readonly viewport: Readonly<Viewport>;
  /** Round blob shadows under things that move. Add yours in every frame. */
  readonly shadows: Pick<Shadows, 'add' | 'addUnderCaster'>;
  /** Draws many heroes and creatures in a few calls. Add yours in every frame. */
  readonly figures: Pick<Figures, 'add'>;
}

export interface EngineStage extends Stage {
  readonly shadows: Shadows;
  /** The player's choice, or else what suits this device. */
  readonly shadowQuality: ShadowQuality;
  /** What the rig takes in now, and where a figure can stand to cast a shadow into that. The same object always. */
  frustumOf(rig: CameraRig): Frustum;
  /** Sets the sun, and how far the haze reaches, for a map. */
  setLight(rules: LightRules): void;
  onResize(listener: (viewport: Viewport) => void): () => void;
  render(rig: CameraRig): void;
}

/** Throws if the browser has no WebGL 2. CSS sets the canvas's size on the page. */
export function createStage(canvas: HTMLCanvasElement): EngineStage {
  const renderer = new WebGLRenderer({ canvas, alpha: true, powerPreference: 'high-performance' });
  const haze = new Fog(PALETTE.haze);
  const scene = new Scene();
  const lights = new Lights();
  let hazeRange = { near: 0, far: 1 };
  const deviceShadows = shadowsForDevice(renderer);
  const shadowQuality = () => settings.value.shadows ?? deviceShadows;
  const sunShadows = new SunShadows(renderer, lights.sun, shadowQuality);
  const shadows = new Shadows(sunShadows);
  const figures = new Figures();
  const frustum = new Frustum();
  const toClip = new Matrix4();
  const picture = new Picture(renderer);
  const camera = new ViewCamera();
  const viewport = { width: 0, height: 0 };
  const resizeListeners = new Set<(viewport: Viewport) => void>();
  let lastRig: CameraRig | undefined;

  scene.fog = haze;
  scene.add(lights, sunShadows, shadows.mesh, figures.group);
  scene.onBeforeRender = (_renderer, _scene, through) =>
    figures.beforeRender(through, sunShadows.castsShadows);
  scene.onAfterRender = () => figures.afterRender();

  function draw({ view }: CameraRig): void {
    // Taking the haze off the scene would recompile every shader, so the follow view moves it out of range.
    const setBack = view.kind === 'orthographic' ? FOLLOW_DEPTH : 0;
    haze.near = hazeRange.near + setBack;
    haze.far = hazeRange.far + setBack;
    sunShadows.follow(view);
    renderer.setRenderTarget(picture.prepare(view, viewport));
    renderer.render(scene, camera.match(view, viewport));
    picture.present();
  }

  watchCanvasSize(canvas, (size) => {
    if (size.width === viewport.width && size.height === viewport.height) return;
    Object.assign(viewport, size);
    renderer.setSize(size.width, size.height, false);
    for (const listener of resizeListeners) listener(viewport);
    // Resizing clears the canvas, and the browser shows it before the next frame is due.
    if (lastRig) draw(lastRig);
  });

  return {
    renderer,
    scene,
    viewport,
    shadows,
    get shadowQuality() {
      return shadowQuality();
    },
    figures,
    frustumOf({ view }) {
      const { projectionMatrix, matrixWorldInverse } = camera.match(view, viewport);
      frustum.setFromProjectionMatrix(toClip.multiplyMatrices(projectionMatrix, matrixWorldInverse));
      return sunShadows.widen(frustum);
    },
    setLight(rules) {
      lights.set(rules);
      sunShadows.outdate();
      hazeRange = rules.haze;
    },
    onResize(listener) {
      resizeListeners.add(listener);
      return () => void resizeListeners.delete(listener);
    },
    render(rig) {
      lastRig = rig;
      shadows.flush();
      figures.close();
      draw(rig);
    },
  };
}
