import {
  Document,
  NodeIO,
  type Accessor,
  type GLTF,
  type Material,
  type Node,
  type vec3,
  type vec4,
} from '@gltf-transform/core';
import { boxFaces, trianglesOf, type Block, type Face, type Point } from '@tidewake/sim';
import { Color, Euler, MathUtils, Quaternion } from 'three';

/** One flat piece of a mesh. */
export interface ColouredFace {
  /** Its corners, in order. */
  face: Face;
  /** Grey by default. */
  colour?: string | Color;
}

/** Values by their time in seconds. */
export type Keys = Readonly<Record<number, Point>>;

/** How a mover moves. */
export interface Movement {
  /** Where its origin is, in its parent's space. */
  at?: Keys;
  /** How it is turned about X, Y and Z. Keep each key under 180° from the one before. */
  degrees?: Keys;
  /** Linear by default. `smooth` is a cubic track that comes to rest at each key. */
  between?: keyof typeof INTERPOLATIONS;
  /** The switch that plays it. With none, it loops. */
  switch?: string;
}

const INTERPOLATIONS = { linear: 'LINEAR', step: 'STEP', smooth: 'CUBICSPLINE' } as const;

function quaternionOf([x, y, z]: Point): number[] {
  const { degToRad } = MathUtils;
  return new Quaternion().setFromEuler(new Euler(degToRad(x), degToRad(y), degToRad(z))).toArray();
}

/** A glTF scene made in code, as Blender would export one. */
export class LevelFile {
  /** The scene in glTF-Transform, for whatever the methods here cannot make. */
  readonly document = new Document();
  private readonly buffer = this.document.createBuffer();
  private readonly scene = this.document.createScene();
  private readonly materials = new Map<string | undefined, Material>();

  /**
   * Adds an object made of these faces.
   * @param glow the colour of its own light, if it has any
   */
  mesh(name: string, faces: readonly ColouredFace[], glow?: string): Node {
    const { document, buffer } = this;
    const points = trianglesOf(faces.map(({ face }) => face));
    const colours = faces.flatMap(({ face, colour = '#b9b2a6' }) => {
      const bytes = [...new Color(colour).toArray(), 1].map((part) => Math.round(255 * Math.min(1, part)));
      return Array.from({ length: 3 * (face.length - 2) }, () => bytes).flat();
    });
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', this.floats('VEC3', points))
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

  /** Adds an object made of these boxes. */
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

  /** Makes an object a mover, and puts it at its first key. Build its mesh round the origin, which it turns about. */
  animate(node: Node, { at, degrees, between = 'linear', switch: name }: Movement): Node {
    const animation = this.document.createAnimation(`${node.getName()}Action`);
    const addTrack = (
      path: GLTF.AnimationChannelTargetPath,
      keys: Keys,
      valueOf: (key: Point) => number[],
    ) => {
      const times = Object.keys(keys)
        .map(Number)
        .toSorted((a, b) => a - b);
      const values = times.map((time) => valueOf(keys[time]!));
      const level = values[0]!.map(() => 0);
      const output = between === 'smooth' ? values.flatMap((value) => [level, value, level]) : values;
      const sampler = this.document
        .createAnimationSampler()
        .setInterpolation(INTERPOLATIONS[between])
        .setInput(this.floats('SCALAR', times))
        .setOutput(this.floats(path === 'rotation' ? 'VEC4' : 'VEC3', output.flat()));
      const channel = this.document.createAnimationChannel().setTargetNode(node).setTargetPath(path);
      animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
      return values[0]!;
    };
    if (at) node.setTranslation(addTrack('translation', at, (key) => [...key]) as vec3);
    if (degrees) node.setRotation(addTrack('rotation', degrees, quaternionOf) as vec4);
    return name === undefined ? node : node.setExtras({ ...node.getExtras(), switch: name });
  }

  /** The contents of a `.glb` file. */
  toGlb(): Promise<Uint8Array> {
    return new NodeIO().writeBinary(this.document);
  }

  private floats(type: GLTF.AccessorType, values: number[]): Accessor {
    return this.document.createAccessor('', this.buffer).setType(type).setArray(new Float32Array(values));
  }

  private material(glow: string | undefined): Material {
    const material =
      this.materials.get(glow) ?? this.document.createMaterial(glow ?? 'plain').setMetallicFactor(0);
    const { r, g, b } = new Color(glow ?? '#000000');
    this.materials.set(glow, material.setEmissiveFactor([r, g, b]));
    return material;
  }
}
