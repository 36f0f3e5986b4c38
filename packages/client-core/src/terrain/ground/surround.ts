import type { HeightGrid } from '@tidewake/sim';
import type { BufferGeometry } from 'three';
import { groundGeometry, type GroundVertex } from './ground-material.ts';

/** How many times as far from the middle each ring is as the map's edge. */
const RINGS = [1, 1.05, 30];
/** The attributes of level grass with no patches, as `ground-material.ts` reads them. */
const PLAIN = { cover: [4, -4, -4, -4], lie: [0.5, 0.012, 0, 0] };

/** Open country from the edge of a dry map to the horizon. `vertexAt` gives the vertices of the ground that it joins. */
export function createSurround(
  ground: HeightGrid,
  vertexAt: (index: number) => GroundVertex,
): BufferGeometry {
  const last = ground.side - 1;
  const along = Array.from({ length: last }, (_, step) => step);
  const rim = [
    ...along,
    ...along.map((step) => step * ground.side + last),
    ...along.map((step) => last * ground.side + last - step),
    ...along.map((step) => (last - step) * ground.side),
  ];
  const vertices = RINGS.flatMap((scale) =>
    rim.map((index) => {
      const { x, y, z } = ground.pointOf(index);
      return scale === 1 ? vertexAt(index) : { position: [x * scale, y, z * scale], ...PLAIN };
    }),
  );
  const corners = vertices.slice(rim.length).flatMap((_, inner) => {
    const next = inner - (inner % rim.length) + ((inner + 1) % rim.length);
    return [inner, next, next + rim.length, inner, next + rim.length, inner + rim.length];
  });

  return groundGeometry(vertices, corners);
}
