import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { COSTUME_SHAPES } from '../../src/hero/shapes/costumes.ts';
import { BODY_SHAPES } from '../../src/hero/shapes/index.ts';

// The outline is each piece turned inside out, so a hole or a backward face would show as a dark patch.
const SHAPES = { ...BODY_SHAPES, ...COSTUME_SHAPES };

it.each(Object.entries(SHAPES))('%s is made of closed solids that face outward', (_, shape) => {
  const pieces = Object.values(shape()).flat();
  expect(pieces.length).toBeGreaterThan(0);
  for (const { points, faces } of pieces) {
    const edges = new Set(faces.flatMap(({ corners: [a, b, c] }) => [`${a} ${b}`, `${b} ${c}`, `${c} ${a}`]));
    const unmatched = [...edges].filter((edge) => !edges.has(edge.split(' ').toReversed().join(' ')));
    const volume = faces.reduce(
      (sum, { corners: [a, b, c] }) =>
        sum + new Vector3().crossVectors(points[b]!, points[c]!).dot(points[a]!),
      0,
    );
    expect(unmatched).toEqual([]);
    expect(volume).toBeGreaterThan(0);
  }
});
