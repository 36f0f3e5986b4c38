import { Document, type GLTF, type Mesh, type TypedArray } from '@gltf-transform/core';
import { MathUtils } from 'three';
import { paintPalette, uvOf } from './palette.ts';
import type { Part } from './parts.ts';

const LINEAR = 9729;

/** A glTF file in the making, with one scene and one material. */
export class Model {
  readonly document = new Document();
  readonly scene = this.document.createScene();
  private readonly buffer = this.document.createBuffer();
  private readonly material = this.document
    .createMaterial('palette')
    .setMetallicFactor(0)
    .setRoughnessFactor(0.8)
    .setBaseColorTexture(
      this.document
        .createTexture('palette')
        .setURI('palette.png')
        .setMimeType('image/png')
        .setImage(paintPalette()),
    );

  constructor() {
    this.document.getRoot().setDefaultScene(this.scene);
    // Mipmaps would blend the palette's stripes on anything far away.
    this.material.getBaseColorTextureInfo()!.setMinFilter(LINEAR).setMagFilter(LINEAR);
  }

  accessor(type: GLTF.AccessorType, values: TypedArray) {
    return this.document.createAccessor().setType(type).setArray(values).setBuffer(this.buffer);
  }

  /** @param joints for a skinned mesh, the joint that moves each part */
  mesh(parts: readonly Part[], joints?: readonly number[]): Mesh {
    const vertices = parts.flatMap((part, index) => verticesOf(part).map((each) => ({ ...each, index })));
    const floats = (pick: (vertex: (typeof vertices)[number]) => number[]) =>
      new Float32Array(vertices.flatMap(pick));
    const primitive = this.document
      .createPrimitive()
      .setMaterial(this.material)
      .setAttribute(
        'POSITION',
        this.accessor(
          'VEC3',
          floats(({ position }) => position),
        ),
      )
      .setAttribute(
        'TEXCOORD_0',
        this.accessor(
          'VEC2',
          floats(({ uv }) => uv),
        ),
      );
    if (joints) {
      const indices = new Uint8Array(vertices.flatMap(({ index }) => [joints[index]!, 0, 0, 0]));
      const weights = new Uint8Array(vertices.flatMap(() => [255, 0, 0, 0]));
      primitive.setAttribute('JOINTS_0', this.accessor('VEC4', indices));
      primitive.setAttribute('WEIGHTS_0', this.accessor('VEC4', weights).setNormalized(true));
    }
    return this.document.createMesh().addPrimitive(primitive);
  }
}

/** Three to a triangle. With no normals in the file, a viewer shades each face flat. */
function verticesOf({ geometry, colour }: Part) {
  const positions = (geometry.index ? geometry.toNonIndexed() : geometry).getAttribute('position');
  geometry.computeBoundingBox();
  const { min, max } = geometry.boundingBox!;
  return Array.from({ length: positions.count }, (_, index) => ({
    position: [positions.getX(index), positions.getY(index), positions.getZ(index)],
    uv: uvOf(colour, MathUtils.inverseLerp(max.y, min.y, positions.getY(index))),
  }));
}

export function rigidModel(name: string, parts: readonly Part[]): Document {
  const model = new Model();
  model.scene.addChild(model.document.createNode(name).setMesh(model.mesh(parts)));
  return model.document;
}
