import type { Appearance, ItemsFile } from '@tidewake/schema/internal';
import {
  AmbientLight,
  DirectionalLight,
  Group,
  MathUtils,
  PerspectiveCamera,
  Scene,
  Vector3,
  type WebGLRenderer,
} from 'three';
import { createFigure, type Figure, IDLE_ACTIVITY } from '../hero/index.ts';
import { fitEye, type Framing, posedPoints } from './framing.ts';
import { createPortraitPass } from './portrait-pass.ts';

const FRAMING: Framing = { eye: new Vector3(0.12, 0.88, 2.4), fovYDegrees: 45, fillFrac: 0.92 };
const LIGHT_TRAVEL = new Vector3(0.3, 0.65, -1.9);
/** A figure faces +X, so a quarter turn back faces the viewer. */
const POSE_RADIANS = MathUtils.degToRad(-90 + 11.37);
const EASE_PER_SECOND = 18;
const MEASURE_EVERY_SECONDS = 0.3;

export type Doll = ReturnType<typeof createDoll>;

/** A live copy of a hero, drawn into the canvas of a `<DollView>`. It does no work while there is none. */
export function createDoll(renderer: WebGLRenderer, items: ItemsFile) {
  const pass = createPortraitPass(renderer);
  const camera = new PerspectiveCamera(FRAMING.fovYDegrees, 1, 0.1, 50);
  const light = new DirectionalLight(0xffffff, 2);
  light.position.copy(LIGHT_TRAVEL).negate();
  const turntable = new Group();
  const scene = new Scene().add(light, new AmbientLight(0xffffff, 0.35), turntable);
  scene.name = 'paperdoll';
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  let figure: Figure | undefined;
  let pending: Appearance | undefined;
  let canvas: HTMLCanvasElement | undefined;
  let points: Vector3[] | undefined;
  let fit: { eye: Vector3; turnRadians: number; aspect: number } | undefined;
  let turnRadians = POSE_RADIANS;
  let secondsSinceMeasured = 0;
  let justShown = true;

  function reframe() {
    points = fit = undefined;
  }

  function dress(appearance: Appearance) {
    if (figure) figure.dress(appearance);
    else turntable.add((figure = createFigure(appearance, items)).root);
    reframe();
    void figure.ready.then(reframe);
  }

  function aimCamera(subject: Figure, aspect: number, ease: number) {
    if (!points || secondsSinceMeasured >= MEASURE_EVERY_SECONDS) {
      points = posedPoints(subject.root);
      secondsSinceMeasured = 0;
      // From where the eye is now, so that it gives way to a sway and does not follow it back.
      fit?.eye.copy(fitEye(points, turnRadians, aspect, { ...FRAMING, eye: fit.eye }));
    }
    if (fit?.turnRadians !== turnRadians || fit.aspect !== aspect) {
      fit = { eye: fitEye(points, turnRadians, aspect, FRAMING), turnRadians, aspect };
      camera.aspect = aspect;
      camera.updateProjectionMatrix();
    }
    camera.position.lerp(fit.eye, ease);
    turntable.rotation.y = MathUtils.lerp(turntable.rotation.y, turnRadians, ease);
  }

  /** The shadow is CSS behind the canvas, whose own ground stays transparent. */
  function placeShadow({ style }: HTMLCanvasElement) {
    camera.updateMatrixWorld();
    const feet = new Vector3().project(camera);
    style.setProperty('--feet', `${(50 + 50 * feet.x).toFixed(1)}% ${(50 - 50 * feet.y).toFixed(1)}%`);
  }

  return {
    /** There from the first draw on. */
    get figure() {
      return figure;
    },
    /** Takes effect at the next draw, so any number of changes in between cost one re-dress. */
    wear(appearance: Appearance) {
      pending = appearance;
    },
    turn(radians: number) {
      turnRadians += radians;
    },
    /** Fits the figure again, after something other than `wear` has changed its shape. */
    reframe,
    /** Draws into this canvas, facing front, until the returned function is called. */
    showIn(view: HTMLCanvasElement) {
      canvas = view;
      turnRadians = POSE_RADIANS;
      justShown = true;
      return () => {
        if (canvas === view) canvas = undefined;
      };
    },
    /** Call once a frame, before the world is drawn. */
    update(dtSeconds: number) {
      if (!canvas) return;
      const { width, height } = canvas.getBoundingClientRect();
      if (width === 0 || height === 0) return;
      if (pending) dress(pending);
      pending = undefined;
      if (!figure) return;

      figure.animate(IDLE_ACTIVITY, dtSeconds);
      secondsSinceMeasured += dtSeconds;
      const atOnce = justShown || reducedMotion.matches;
      aimCamera(figure, width / height, atOnce ? 1 : 1 - Math.exp(-EASE_PER_SECOND * dtSeconds));
      justShown = false;
      placeShadow(canvas);
      pass.draw(scene, camera, canvas, width * devicePixelRatio, height * devicePixelRatio);
    },
    dispose() {
      canvas = undefined;
      figure?.dispose();
      pass.dispose();
    },
  };
}
