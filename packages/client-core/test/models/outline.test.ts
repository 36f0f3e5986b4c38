import { BoxGeometry, Triangle, Vector3, type BufferGeometry } from 'three';
import { expect, it } from 'vitest';
import { withOutline } from '../../src/models/outline.ts';

it.each<[string, BufferGeometry]>([
  ['indexed', new BoxGeometry()],
  ['with no indices or normals', new BoxGeometry().toNonIndexed().deleteAttribute('normal')],
])('gives a cube, %s, an inside-out twin that swells at its corners without splitting', (_, cube) => {
  const geometry = withOutline(cube);
  const corners = [...geometry.index!.array];
  const read = (name: string, vertex: number) =>
    new Vector3().fromBufferAttribute(geometry.getAttribute(name), vertex);
  const isInk = (vertex: number) => geometry.getAttribute('outline').getX(vertex) === 1;
  const inked = corners.filter(isInk);
  expect([corners.length, inked.length]).toEqual([72, 36]);

  for (let first = 0; first < corners.length; first += 3) {
    const face = new Triangle(...corners.slice(first, first + 3).map((vertex) => read('position', vertex)));
    expect(face.getNormal(new Vector3()).dot(face.a)).toBeCloseTo(isInk(corners[first]!) ? -0.5 : 0.5);
  }
  expect(new Set(inked.map((vertex) => read('normal', vertex).toArray().join())).size).toBe(8);
  for (const vertex of inked)
    expect(read('normal', vertex).dot(read('position', vertex).normalize())).toBeGreaterThan(0.9);
});
