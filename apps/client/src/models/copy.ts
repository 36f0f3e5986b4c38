import { SkinnedMesh, Vector2, type Material, type Object3D, type Skeleton } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { meshesOf, type ModelMesh } from './prepare.ts';

// The dither, the share of unlit colour and the flash all match the built-in heroes' material.
const FRAGMENT_HEAD = /* glsl */ `
  uniform vec2 look;
  float ditherAt(vec2 pixel) {
    vec4 cells = floor(vec4(pixel, pixel * 0.5));
    return dot(fract(cells.xz * 0.5 + cells.yw * cells.yw * 0.75), vec2(1.0, 0.25)) + 0.03;
  }
`;
const FRAGMENT_BODY = /* glsl */ `
  if (look.x < ditherAt(gl_FragCoord.xy)) discard;
  #ifdef STANDARD
    outgoingLight += diffuseColor.rgb * 0.36 - (outgoingLight - totalEmissiveRadiance) * 0.28;
  #endif
  outgoingLight = mix(outgoingLight, vec3(1.0, 0.93, 0.88), look.y);
`;

const PLAIN = new Vector2(1, 0);
const plainMaterials = new WeakMap<Material, Material>();

/** @param look opacity and flash */
function withLook(source: Material, look: Vector2): Material {
  const material = source.clone();
  material.onBeforeCompile = (shader) => {
    shader.uniforms.look = { value: look };
    shader.fragmentShader =
      FRAGMENT_HEAD + shader.fragmentShader.replace('#include <opaque_fragment>', `${FRAGMENT_BODY}$&`);
  };
  return material;
}

function plainOf(source: Material): Material {
  if (!plainMaterials.has(source)) {
    const plain = withLook(source, PLAIN);
    source.addEventListener('dispose', () => plain.dispose());
    plainMaterials.set(source, plain);
  }
  return plainMaterials.get(source)!;
}

/**
 * One hero's copy of a model, with bones of its own. Geometry, textures and materials are shared, except
 * that a copy draws with its own materials while it fades or flashes.
 */
export class ModelCopy {
  readonly root: Object3D;
  private readonly look = PLAIN.clone();
  private readonly sources = new Map<ModelMesh, Material>();
  private readonly ownMaterials = new Map<Material, Material>();
  private readonly skeletons = new Map<Skeleton, Skeleton>();

  constructor(original: Object3D) {
    this.root = clone(original);
    const originals = meshesOf(original);
    meshesOf(this.root).forEach((mesh, index) => {
      this.sources.set(mesh, mesh.material);
      mesh.material = plainOf(mesh.material);
      if (!(mesh instanceof SkinnedMesh)) return;
      // SkeletonUtils gives each mesh a skeleton, and each skeleton is a texture to upload every frame.
      const { skeleton } = originals[index] as SkinnedMesh;
      mesh.skeleton = this.skeletons.get(skeleton) ?? mesh.skeleton;
      this.skeletons.set(skeleton, mesh.skeleton);
    });
  }

  setLook(opacity: number, flash: number): void {
    const wasPlain = this.look.equals(PLAIN);
    const isPlain = this.look.set(opacity, flash).equals(PLAIN);
    if (isPlain === wasPlain) return;
    for (const [mesh, source] of this.sources) {
      if (!this.ownMaterials.has(source)) this.ownMaterials.set(source, withLook(source, this.look));
      mesh.material = isPlain ? plainOf(source) : this.ownMaterials.get(source)!;
    }
  }

  dispose(): void {
    for (const material of this.ownMaterials.values()) material.dispose();
    for (const skeleton of this.skeletons.values()) skeleton.dispose();
    this.root.removeFromParent();
  }
}
