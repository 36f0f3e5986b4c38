import { GreaterDepth, Group, Mesh, MeshBasicMaterial, type Object3D } from 'three';
import { DRAW_ORDER } from '../stage/index.ts';
import { Twins } from './twins.ts';

const material = new MeshBasicMaterial({
  name: 'silhouette',
  color: '#cdeef0',
  depthFunc: GreaterDepth,
  depthWrite: false,
  fog: false,
});

// Drawn a little nearer than it is, or a foot that dips into a slope would count as hidden.
material.onBeforeCompile = (shader) => {
  shader.vertexShader = shader.vertexShader.replace(
    '#include <project_vertex>',
    /* glsl */ `$&
    vec4 nearer = projectionMatrix * vec4(mvPosition.xy, min(mvPosition.z + 0.45, -0.15), 1.0);
    gl_Position.z = nearer.z / nearer.w * gl_Position.w;`,
  );
};

/**
 * Shows a figure in one flat colour wherever scenery hides it. It borrows the figure's geometry and
 * matrices, so add it to the scene after the figure, and there is nothing to dispose of.
 */
export class Silhouette extends Group {
  private readonly twins = new Twins(material, DRAW_ORDER.silhouette);

  constructor(private readonly figure: Object3D) {
    super();
  }

  /** Catches up with re-dressing and with models that have loaded since. */
  update(): void {
    // The list is rewritten in place: `add` and `remove` would dispatch events on every frame.
    this.children.length = 0;
    this.figure.traverseVisible(this.trace);
  }

  private readonly trace = (node: Object3D): void => {
    if (node instanceof Mesh) this.children.push(this.twins.of(node as Mesh));
  };
}
