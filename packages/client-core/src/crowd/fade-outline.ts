import type { CameraView } from '@tidewake/camera-core';
import {
  DoubleSide,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  Vector3,
  Vector4,
  type MeshBasicMaterialParameters,
  type Object3D,
} from 'three';
import type { Figure } from '../hero/index.ts';
import { SWELL } from '../stage/hero-look.ts';
import { PALETTE } from '../stage/index.ts';
import { Twins } from './twins.ts';

/** The line grows to its full width as the hero's opacity falls between these. */
const GROWS = { from: 0.95, to: 0.6 };
/** The camera has faded a hero out altogether when the eye is this far outside their radius. */
const GONE_UNITS = 0.2;
/** After all else that is transparent, since the mask would hide what came later. */
const FIRST_DRAW_ORDER = 1000;

const viewport = { value: new Vector4() };
const growth = { value: 0 };
const setBack = { value: 0 };
const eye = new Vector3();

/**
 * The first pass masks the figure's shape, so that only the rim shows of the swollen copies that follow. Those are a
 * dark one and a pale one, so that the line shows on any ground. All lie in front of the world.
 */
const PASSES = [
  passMaterial({ colorWrite: false }, 0),
  passMaterial({ color: PALETTE.ink, depthWrite: false }, 1.3),
  passMaterial({ color: PALETTE.foam, depthWrite: false }, 0.7),
];

/** @param widths how far the figure is swollen, in widths of the heroes' ink */
function passMaterial(parameters: MeshBasicMaterialParameters, widths: number): MeshBasicMaterial {
  const material = new MeshBasicMaterial({
    ...parameters,
    name: 'fade outline',
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    fog: false,
  });
  material.onBeforeRender = (renderer) => void renderer.getCurrentViewport(viewport.value);
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { viewport, growth, setBack, widths: { value: widths } });
    shader.vertexShader = /* glsl */ `
      ${SWELL}
      uniform float growth;
      uniform float setBack;
      uniform float widths;
      ${shader.vertexShader}`.replace(
      '#include <project_vertex>',
      /* glsl */ `$&
      vec3 outlineNormal = normal;
      #ifdef USE_SKINNING
        outlineNormal = objectNormal;
      #endif
      gl_Position -= projectionMatrix[2] * setBack;
      if (widths > 0.0 && gl_Position.w > 0.0) gl_Position = swell(gl_Position, outlineNormal, widths * growth);
      gl_Position.z = (widths > 0.0 ? -0.998 : -0.999) * gl_Position.w;`,
    );
  };
  return material;
}

/**
 * Draws a line round your own hero while they fade, so that you still see where they are. It borrows the figure's
 * geometry and matrices, so add it to the scene after the figure, and there is nothing to dispose of.
 */
export class FadeOutline extends Group {
  private readonly passes = PASSES.map((material, index) => new Twins(material, FIRST_DRAW_ORDER + index));

  constructor(private readonly figure: Figure) {
    super();
    this.name = 'fade outline';
  }

  /** @param heroRadius the one that the camera fades the hero by */
  update(view: CameraView, heroRadius: number): void {
    // The list is rewritten in place: `add` and `remove` would dispatch events on every frame.
    this.children.length = 0;
    growth.value = 1 - MathUtils.smoothstep(this.figure.opacity, GROWS.to, GROWS.from);
    if (growth.value === 0 || view.kind !== 'perspective') return;
    // Once the hero is gone, their outline comes no nearer. From inside the head there would be none to see.
    setBack.value = Math.max(0, heroRadius + GONE_UNITS - eye.copy(view.eye).distanceTo(view.pivot));
    this.figure.traverseParts(this.trace);
  }

  private readonly trace = (node: Object3D): void => {
    if (node instanceof Mesh) for (const pass of this.passes) this.children.push(pass.of(node as Mesh));
  };
}
