import { BoxGeometry, CylinderGeometry, IcosahedronGeometry, MathUtils, type BufferGeometry } from 'three';
import type { Colour } from './palette.ts';

const { degToRad } = MathUtils;

/** A solid of one colour. Each method gives a new part. */
export class Part {
  constructor(
    readonly colour: Colour,
    readonly geometry: BufferGeometry,
  ) {}

  at(x: number, y: number, z = 0): Part {
    return new Part(this.colour, this.geometry.clone().translate(x, y, z));
  }

  /** In degrees. */
  turn(x: number, y = 0, z = 0): Part {
    const geometry = this.geometry.clone().rotateX(degToRad(x)).rotateY(degToRad(y)).rotateZ(degToRad(z));
    return new Part(this.colour, geometry);
  }

  stretch(x: number, y: number, z: number): Part {
    return new Part(this.colour, this.geometry.clone().scale(x, y, z));
  }
}

export const box = (colour: Colour, width: number, height: number, depth: number) =>
  new Part(colour, new BoxGeometry(width, height, depth));

export const ball = (colour: Colour, radius: number) => new Part(colour, new IcosahedronGeometry(radius, 1));

/** Stands on the origin. A top radius of 0 makes a cone. */
export const drum = (colour: Colour, bottomRadius: number, topRadius: number, height: number, sides = 8) =>
  new Part(colour, new CylinderGeometry(topRadius, bottomRadius, height, sides).translate(0, height / 2, 0));

/** What `make` gives for the left side, 1, and for the right, -1. */
export const bothSides = (make: (side: number) => Part | Part[]) => [1, -1].flatMap(make);
