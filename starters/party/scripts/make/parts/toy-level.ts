import type { Material, Node, Primitive } from '@gltf-transform/core';
import { LevelFile } from '@tidewake/tools/levels';
import {
  BoxGeometry,
  Color,
  CylinderGeometry,
  ExtrudeGeometry,
  LatheGeometry,
  MathUtils,
  Shape,
  SphereGeometry,
  Vector2,
  type BufferGeometry,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { addGeometry } from './add-geometry.ts';
import { PALETTE, type Colour } from './palette.ts';
import { save } from './save.ts';

/** East, up and south. */
export type Point = readonly [x: number, y: number, z: number];

/** What every toy has. */
export interface Toy {
  /** The middle of its TOP, which is also what it turns about. In its parent's space, if it has one. */
  top: Point;
  colour: Colour;
  name?: string;
  /** Anticlockwise from above. */
  yawDegrees?: number;
  /** False for what is only seen. */
  isSolid?: boolean;
  /** Whether it is as bright in the shade as in the sun. */
  glows?: boolean;
  /** The toy or group that it moves with. */
  parent?: Node;
}

const ROUNDING = 0.22;

/**
 * A level of toy blocks. Each is seen with round edges and is solid with sharp ones, so feet do not slip off.
 * `marker` and `animate` are those of `LevelFile`, and `animate` takes any toy or group.
 */
export class ToyLevel extends LevelFile {
  private readonly shapes = new Map<string, Primitive>();
  private readonly paints = new Map<string, Material>();

  /** An empty to put toys in, so that they move as one. */
  group(name: string, at: Point, parent?: Node): Node {
    const node = this.marker(name, at, {});
    parent?.addChild(node);
    return node;
  }

  /** A box, by its width (X), height and depth (Z). */
  block({ size, ...toy }: Toy & { size: Point }): Node {
    const [width, height, depth] = size;
    const rounding = Math.min(ROUNDING, ...size.map((side) => side / 2.5));
    const seen = new RoundedBoxGeometry(width, height, depth, 1, rounding);
    const solid = new BoxGeometry(width, height, depth);
    return this.add(
      toy,
      `block ${size.join()}`,
      seen.translate(0, -height / 2, 0),
      solid.translate(0, -height / 2, 0),
    );
  }

  /** An upright cylinder. */
  disc({ radius, height, ...toy }: Toy & { radius: number; height: number }): Node {
    const rounding = Math.min(ROUNDING, height / 2.5, radius / 2.5);
    const sides = radius < 1 ? 14 : 32;
    const inner = radius - rounding;
    // The points in pairs keep the top, the side and the bottom flat in the light.
    const outline = [
      [0, -height],
      [inner * 0.98, -height],
      [inner, -height],
      [radius, rounding - height],
      [radius, -rounding],
      [inner, 0],
      [inner * 0.98, 0],
      [0, 0],
    ].map(([x, y]) => new Vector2(x, y));
    const solid = new CylinderGeometry(radius, radius, height, sides).translate(0, -height / 2, 0);
    return this.add(toy, `disc ${radius},${height}`, new LatheGeometry(outline, sides), solid);
  }

  /** A wedge that fills the box of that `top` and `size`. It rises towards the north (-Z), until `yawDegrees` turns it. */
  ramp({ size, ...toy }: Toy & { size: Point }): Node {
    const [width, height, depth] = size;
    const side = new Shape([
      new Vector2(-depth / 2, -height),
      new Vector2(depth / 2, -height),
      new Vector2(depth / 2, 0),
    ]);
    const wedge = new ExtrudeGeometry(side, { depth: width, bevelEnabled: false })
      .translate(0, 0, -width / 2)
      .rotateY(Math.PI / 2);
    return this.add(toy, `ramp ${size.join()}`, wedge, wedge);
  }

  ball({ radius, ...toy }: Toy & { radius: number }): Node {
    const ball = new SphereGeometry(1, 16, 10).translate(0, -1, 0);
    return this.add(toy, 'ball', ball, ball).setScale([radius, radius, radius]);
  }

  /** A cloud, about `4 * size` wide. It is only seen. */
  cloud([x, y, z]: Point, size: number): void {
    for (const [east, south, share] of [
      [0, 0, 1],
      [-1.1, 0.3, 0.7],
      [1.1, -0.2, 0.75],
      [0.3, 0.9, 0.6],
    ] as const) {
      const radius = size * share;
      this.ball({
        top: [x + east * size, y + radius * 1.4, z + south * size],
        radius,
        colour: 'white',
        isSolid: false,
        glows: true,
      });
    }
  }

  /** Writes assets/data/levels/NAME.glb. */
  async save(name: string): Promise<void> {
    await save(`levels/${name}.glb`, await this.toGlb());
  }

  private add(toy: Toy, shape: string, seen: BufferGeometry, solid: BufferGeometry): Node {
    const { name = 'toy', isSolid = true } = toy;
    const halfYaw = MathUtils.degToRad(toy.yawDegrees ?? 0) / 2;
    const node = this.group(name, toy.top, toy.parent).setRotation([
      0,
      Math.sin(halfYaw),
      0,
      Math.cos(halfYaw),
    ]);
    const addPart = (ending: string, geometry: BufferGeometry) => {
      const key = shape + ending;
      const known = this.shapes.get(key);
      const primitive = known?.clone() ?? addGeometry(this.document, geometry);
      this.shapes.set(key, primitive.setMaterial(this.paint(toy)));
      node.addChild(
        this.document.createNode(name + ending).setMesh(this.document.createMesh().addPrimitive(primitive)),
      );
    };
    addPart('-nocol', seen);
    if (isSolid) addPart('-colonly', solid);
    return node;
  }

  private paint({ colour, glows = false }: Toy): Material {
    const name = glows ? `glowing ${colour}` : colour;
    const { r, g, b } = new Color(PALETTE[colour]);
    const [lit, own] = glows ? [0.3, 0.7] : [1, 0];
    const material = this.paints.get(name) ?? this.document.createMaterial(name).setMetallicFactor(0);
    this.paints.set(name, material);
    return material
      .setBaseColorFactor([r * lit, g * lit, b * lit, 1])
      .setEmissiveFactor([r * own, g * own, b * own]);
  }
}
