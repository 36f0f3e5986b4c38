import {
  DoubleSide,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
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
/** After all else that is transparent, since the mask would hide what came later. */
const FIRST_DRAW_ORDER = 1000;

const viewport = { value: new Vector4() };
const growth = { value: 0 };

/**
 * An outline is a swollen copy of the figure, which the figure itself covers but for the rim. A faded figure covers
 * nothing, so the first pass masks its shape. Then come a dark line and a pale one, so that one shows on any ground.
 */
const PASSES = [
  passMaterial({ colorWrite: false, side: DoubleSide, forceSinglePass: true }, 0),
  passMaterial({ color: PALETTE.ink, depthWrite: false }, 1.5),
  passMaterial({ color: PALETTE.foam, depthWrite: false }, 0.8),
];

/** @param widths of the heroes' ink. With 0, it draws the figure's surface in place of its outline. */
function passMaterial(parameters: MeshBasicMaterialParameters, widths: number): MeshBasicMaterial {
  const material = new MeshBasicMaterial({
    ...parameters,
    name: 'fade outline',
    transparent: true,
    fog: false,
  });
  material.onBeforeRender = (renderer) => void renderer.getCurrentViewport(viewport.value);
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { viewport, growth, widths: { value: widths } });
    shader.vertexShader = /* glsl */ `
      ${SWELL}
      uniform float growth;
      uniform float widths;
      varying float vPastNear;
      ${shader.vertexShader}`.replace(
      '#include <project_vertex>',
      /* glsl */ `$&
      vec3 outlineNormal = normal;
      #ifdef USE_SKINNING
        outlineNormal = objectNormal;
      #endif
      vPastNear = gl_Position.z + gl_Position.w;
      if ((outline > 0.5) != (widths > 0.0)) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
      else if (widths > 0.0 && vPastNear > 0.0) gl_Position = swell(gl_Position, outlineNormal, widths * growth);`,
    );
    // A line lies deeper than its mask, and would show whole where the near plane has cut that away.
    shader.fragmentShader = `varying float vPastNear;\n${shader.fragmentShader}`.replace(
      '#include <clipping_planes_fragment>',
      '$&\nif (vPastNear < 0.01) discard;',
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

  update(): void {
    // The list is rewritten in place: `add` and `remove` would dispatch events on every frame.
    this.children.length = 0;
    growth.value = 1 - MathUtils.smoothstep(this.figure.opacity, GROWS.to, GROWS.from);
    if (growth.value > 0) this.figure.traverseParts(this.trace);
  }

  private readonly trace = (node: Object3D): void => {
    if (!(node instanceof Mesh)) return;
    const mesh = node as Mesh;
    if (mesh.geometry.hasAttribute('outline'))
      for (const pass of this.passes) this.children.push(pass.of(mesh));
  };
}
