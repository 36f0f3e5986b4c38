import { smoothstep } from '@tidewake/sim';
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, RepeatWrapping } from 'three';

/** Four grey patterns, painted into the channels of one texture that repeats. Values run from 0 to 1. */
export class Tile {
  readonly #bytes: Uint8Array;

  constructor(
    readonly side: number,
    readonly random: () => number,
  ) {
    this.#bytes = new Uint8Array(side * side * 4);
  }

  set(channel: number, x: number, y: number, value: number): void {
    const wrap = (at: number) => MathUtils.euclideanModulo(Math.floor(at), this.side);
    this.#bytes[(wrap(y) * this.side + wrap(x)) * 4 + channel] = Math.round(
      255 * MathUtils.clamp(value, 0, 1),
    );
  }

  fill(channel: number, valueAt: (x: number, y: number) => number): void {
    for (let y = 0; y < this.side; y++)
      for (let x = 0; x < this.side; x++) this.set(channel, x, y, valueAt(x, y));
  }

  /** Stamps small drawings at random. Rows are split by spaces; `#` is dark, `+` light and `*` lightest. */
  sprinkle(channel: number, count: number, drawings: readonly string[]): void {
    for (let done = 0; done < count; done++) {
      const [left, top] = [this.random() * this.side, this.random() * this.side];
      for (const [y, row] of drawings[done % drawings.length]!.split(' ').entries()) {
        for (let x = 0; x < row.length; x++) {
          const value = INKS[row[x]!];
          if (value !== undefined) this.set(channel, left + x, top + y, value);
        }
      }
    }
  }

  /** Smooth noise from -0.5 to 0.5 that repeats with the tile, with this many bumps across and down it. */
  noise(across: number, down = across): (x: number, y: number) => number {
    const knots = Float32Array.from({ length: across * down }, () => this.random() - 0.5);
    const knot = (column: number, row: number) => knots[(row % down) * across + (column % across)]!;
    return (x, y) => {
      const u = (x / this.side) * across;
      const v = (y / this.side) * down;
      const column = Math.floor(u);
      const row = Math.floor(v);
      const along = smoothstep(0, 1, u - column);
      return MathUtils.lerp(
        MathUtils.lerp(knot(column, row), knot(column + 1, row), along),
        MathUtils.lerp(knot(column, row + 1), knot(column + 1, row + 1), along),
        smoothstep(0, 1, v - row),
      );
    };
  }

  toTexture(): DataTexture {
    const texture = new DataTexture(this.#bytes, this.side, this.side);
    texture.wrapS = texture.wrapT = RepeatWrapping;
    texture.magFilter = LinearFilter;
    texture.minFilter = LinearMipmapLinearFilter;
    texture.generateMipmaps = true;
    texture.needsUpdate = true;
    return texture;
  }
}

const INKS: Record<string, number> = { '#': 0.25, '+': 0.7, '*': 0.95 };
