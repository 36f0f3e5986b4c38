import type { ColourRange, Palette, PlacedPart } from '@tidewake/sim/internal';
import { BufferAttribute, BufferGeometry, Color } from 'three';
import type { Paint } from '../../shapes/piece.ts';
import { bakePart, type Fitting } from './bake-part.ts';

const SHADOW_TINT = new Color('#c9bfc6');
const HIGHLIGHT = new Color('#fffaf0');

function mix(paint: Paint, palette: Palette): Color {
  if (paint.startsWith('#')) return new Color(paint);
  const [range, shade] = paint.split(' ').toReversed();
  const colour = new Color(palette[range as ColourRange]);
  if (shade === 'dark') return colour.multiply(SHADOW_TINT);
  return shade === 'light' ? colour.multiplyScalar(1.2).lerp(HIGHLIGHT, 0.03) : colour;
}

/** Makes one geometry, with vertex colours and outline, of any number of parts. The caller disposes of it. */
export function mergeParts(placed: readonly PlacedPart[], fitting: Fitting): BufferGeometry {
  const parts = placed.map(({ name, side, palette }) => ({ ...bakePart(name, fitting, side), palette }));
  const count = parts.reduce((sum, { vertices }) => sum + vertices.length, 0);
  const attributes = {
    position: new BufferAttribute(new Float32Array(count * 3), 3),
    normal: new BufferAttribute(new Float32Array(count * 3), 3),
    color: new BufferAttribute(new Float32Array(count * 3), 3),
    outline: new BufferAttribute(new Float32Array(count), 1),
    skinIndex: new BufferAttribute(new Uint8Array(count * 4), 4),
    skinWeight: new BufferAttribute(new Uint8Array(count * 4), 4, true),
  };
  const triangles: number[] = [];

  let next = 0;
  for (const { vertices, indices, palette } of parts) {
    for (const index of indices) triangles.push(next + index);
    const colours = new Map<Paint, Color>();
    for (const { position, normal, bone, paint, outline } of vertices) {
      const colour = colours.get(paint) ?? mix(paint, palette);
      colours.set(paint, colour);
      attributes.position.setXYZ(next, position.x, position.y, position.z);
      attributes.normal.setXYZ(next, normal.x, normal.y, normal.z);
      attributes.color.setXYZ(next, colour.r, colour.g, colour.b);
      attributes.outline.setX(next, Number(outline));
      attributes.skinIndex.setX(next, bone);
      attributes.skinWeight.setX(next, 1);
      next++;
    }
  }

  const geometry = new BufferGeometry().setIndex(triangles);
  for (const [name, attribute] of Object.entries(attributes)) geometry.setAttribute(name, attribute);
  return geometry;
}
