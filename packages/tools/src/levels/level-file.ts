import { Document, NodeIO, type Material, type Node } from '@gltf-transform/core';
import { boxFaces, trianglesOf, type Block, type Face, type Point } from '@tidewake/sim';
import { Color } from 'three';

export interface ColouredFace {
  face: Face;
  colour?: string | Color;
}

/** A glTF scene made in code, as Blender would export one: for tests, benchmarks and the built-in levels. */
export class LevelFile {
  readonly document = new Document();
  private readonly buffer = this.document.createBuffer();
  private readonly scene = this.document.createScene();
  private readonly materials = new Map<string | undefined, Material>();

  /** @param glow the colour of its own light, if it has any */
  mesh(name: string, faces: readonly ColouredFace[], glow?: string): Node {
    const { document, buffer } = this;
    const points = trianglesOf(faces.map(({ face }) => face));
    const colours = faces.flatMap(({ face, colour = '#b9b2a6' }) => {
      const bytes = [...new Color(colour).toArray(), 1].map((part) => Math.round(255 * Math.min(1, part)));
      return Array.from({ length: 3 * (face.length - 2) }, () => bytes).flat();
    });
    const primitive = document
      .createPrimitive()
      .setAttribute(
        'POSITION',
        document.createAccessor('', buffer).setType('VEC3').setArray(new Float32Array(points)),
      )
      .setAttribute(
        'COLOR_0',
        document
          .createAccessor('', buffer)
          .setType('VEC4')
          .setArray(new Uint8Array(colours))
          .setNormalized(true),
      )
      .setMaterial(this.material(glow));
    const node = document.createNode(name).setMesh(document.createMesh(name).addPrimitive(primitive));
    this.scene.addChild(node);
    return node;
  }

  boxes(name: string, blocks: readonly (Block & { colour?: string | Color })[], glow?: string): Node {
    return this.mesh(
      name,
      blocks.flatMap((block) => boxFaces(block).map((face) => ({ face, colour: block.colour }))),
      glow,
    );
  }

  /** An empty with custom properties. */
  marker(name: string, at: Point, properties: Record<string, unknown>): Node {
    const node = this.document
      .createNode(name)
      .setTranslation([...at])
      .setExtras(properties);
    this.scene.addChild(node);
    return node;
  }

  toGlb(): Promise<Uint8Array> {
    return new NodeIO().writeBinary(this.document);
  }

  private material(glow: string | undefined): Material {
    const material =
      this.materials.get(glow) ?? this.document.createMaterial(glow ?? 'plain').setMetallicFactor(0);
    const { r, g, b } = new Color(glow ?? '#000000');
    this.materials.set(glow, material.setEmissiveFactor([r, g, b]));
    return material;
  }
}
