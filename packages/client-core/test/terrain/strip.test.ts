import { BoxGeometry, Frustum, Matrix4, MeshBasicMaterial, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { Strip } from '../../src/terrain/strip.ts';

const INDICES_A_BOX = 36;
const origin = new Vector3();
const strip = new Strip(
  [0, 10, 20, 30].map((x) => new BoxGeometry().translate(x, 0, 0)),
  new MeshBasicMaterial(),
);
const between = (west: number, east: number) =>
  new Frustum().setFromProjectionMatrix(new Matrix4().makeOrthographic(west, east, 5, -5, -5, 5));

it('draws only the chunks in view', () => {
  strip.cull(between(5, 25), origin);
  expect(strip.geometry.drawRange).toEqual({ start: INDICES_A_BOX, count: 2 * INDICES_A_BOX });
});

it('draws only the chunks in range', () => {
  strip.cull(between(-5, 35), origin, 15);
  expect(strip.geometry.drawRange).toEqual({ start: 0, count: 2 * INDICES_A_BOX });
});

it('costs no draw call while none is in view', () => {
  strip.cull(between(50, 60), origin);
  expect(strip.visible).toBe(false);
  strip.cull(between(25, 35), origin);
  expect(strip.visible).toBe(true);
});
