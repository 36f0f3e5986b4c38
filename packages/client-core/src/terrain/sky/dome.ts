import { BackSide, Mesh, ShaderMaterial, SphereGeometry, type IUniform } from 'three';
import { DRAW_ORDER } from '../../stage/index.ts';

const RADIUS = 4000;

const vertexShader = /* glsl */ `
  varying vec3 vHeading;
  void main() {
    vHeading = position;
    gl_Position = projectionMatrix * viewMatrix * vec4(position + cameraPosition, 1.0);
  }`;

/** A ball round the eye, behind everything else. */
export class Dome extends Mesh<SphereGeometry, ShaderMaterial> {
  /** @param colourToward GLSL that declares the uniforms, and `vec3 colourToward(vec3 heading)` */
  constructor(colourToward: string, uniforms: Record<string, IUniform>) {
    const fragmentShader = /* glsl */ `
      ${colourToward}
      varying vec3 vHeading;
      void main() {
        gl_FragColor = vec4(colourToward(normalize(vHeading)), 1.0);
        #include <colorspace_fragment>
      }`;
    super(
      new SphereGeometry(RADIUS, 12, 8),
      new ShaderMaterial({ uniforms, vertexShader, fragmentShader, side: BackSide }),
    );
    this.renderOrder = DRAW_ORDER.sky;
    this.frustumCulled = false;
  }

  override dispose(): void {
    super.dispose();
    this.geometry.dispose();
    this.material.dispose();
  }
}
