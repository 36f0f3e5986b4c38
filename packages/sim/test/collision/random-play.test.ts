import { Line3, Ray, Triangle, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createRandom, trianglesOf, type Face, type Point, type Random } from '../../src/index.ts';
import { box, heroAt, levelOf, play, ramp, stairs } from './levels.ts';

const HALF = 8;

/** A closed room of tiles that only just meet, strewn with thin walls, ramps, stairs and slabs, of which half are mirrored. */
function randomLevel(random: Random): Face[] {
  const between = (low: number, high: number) => low + (high - low) * random();
  const pieces = [
    () => ramp(0, 0, between(1, 4)),
    () => ramp(0, between(1, 4), between(0.5, 3)),
    () => stairs(0, 6, between(0.3, 0.6), between(0.15, 0.4)),
    () => box([0, between(0.3, 3), 0], [between(1, 4), 0.05, between(1, 4)]),
    () => box([0, 0, 0], [between(0.02, 2), between(0.2, 3), between(0.02, 2)]),
  ];
  const strewn = Array.from({ length: 12 }, (_, index) => {
    const [yaw, x, z, mirror] = [between(0, 7), between(-6, 6), between(-6, 6), index % 2 ? -1 : 1];
    const move = ([u, y, v]: Point): Point => [
      x + mirror * u * Math.cos(yaw) + v * Math.sin(yaw),
      y,
      z + v * Math.cos(yaw) - mirror * u * Math.sin(yaw),
    ];
    return pieces[index % pieces.length]!().map((face) => face.map(move));
  });
  const tiles = Array.from(
    { length: 16 },
    (_, index) =>
      box(
        [4 * (index % 4) - 6, -1 + between(0, 0.01), 4 * Math.floor(index / 4) - 6],
        [between(3.99, 4), 1, between(3.99, 4)],
      )[0]!,
  );
  return [...tiles, ...box([0, -1, 0], [2 * HALF, 9, 2 * HALF]).slice(0, 5), ...strewn.flat()];
}

/** Checks by three's own maths, which the step does not use. */
function oracleFor(faces: Face[]) {
  const points = trianglesOf(faces);
  const corner = (at: number) => new Vector3().fromArray(points, at);
  const triangles = Array.from(
    { length: points.length / 9 },
    (_, index) => new Triangle(corner(9 * index), corner(9 * index + 3), corner(9 * index + 6)),
  );
  const [nearest, ray] = [new Vector3(), new Ray()];
  return {
    clearance: (point: Vector3) =>
      Math.min(
        ...triangles.map((each) => each.closestPointToPoint(point, nearest).distanceTo(point) || Infinity),
      ),
    crosses(from: Vector3, to: Vector3): boolean {
      const length = new Line3(from, to).distance();
      ray.origin.copy(from);
      ray.lookAt(to);
      return (
        length > 0 &&
        triangles.some(
          ({ a, b, c }) =>
            (ray.intersectTriangle(a, b, c, false, nearest)?.distanceTo(from) ?? Infinity) < length,
        )
      );
    },
  };
}

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 12) }, (_, seed) => seed);

it.each(SEEDS)('is never inside, through or stuck, with no eye in a wall, on level %i', (seed) => {
  const random = createRandom(seed);
  const faces = randomLevel(random);
  const around = levelOf(faces, { island: { markers: [{ type: 'spawn', at: [0, 6, 0] }] } });
  const { clearance, crosses } = oracleFor(faces);
  const hero = heroAt({ y: 6 });
  const at = ({ x, y, z }: { x: number; y: number; z: number }, up: number) => new Vector3(x, y + up, z);

  for (let move = 0; move < 60; move++) {
    const yaw = random() * 7;
    const input = { moveX: Math.cos(yaw), moveZ: Math.sin(yaw), jump: random() < 0.4, dash: random() < 0.4 };
    for (let step = 0; step < 10; step++) {
      const before = at(hero, 1.3);
      play(hero, around, 1, input);
      expect(crosses(before, at(hero, 1.3)), 'through').toBe(false);
      expect(Math.min(clearance(at(hero, 0.92)), clearance(at(hero, 1.39))), 'inside').toBeGreaterThan(0.34);
    }
    expect(hero.y).toBeGreaterThan(-0.01);

    const pivot = at(hero, 1.4);
    const eye = new Vector3(4 * Math.cos(yaw), 4 * random() - 1, 4 * Math.sin(yaw)).add(pivot);
    eye.lerpVectors(pivot, eye.clone(), around.island.sweep(pivot, eye, 0.3, -Infinity));
    expect([crosses(pivot, eye), clearance(eye) > 0.28], 'the eye').toEqual([false, true]);

    const canLeave = [0, 1, 2, 3, 4, 5, 6, 7].some((eighth) => {
      const way = {
        moveX: Math.cos((eighth * Math.PI) / 4),
        moveZ: Math.sin((eighth * Math.PI) / 4),
        jump: true,
      };
      const start = at(hero, 0);
      return play(hero.clone(), around, 20, way).some((end) => start.distanceTo(at(end, 0)) > 0.3);
    });
    expect(canLeave, 'stuck').toBe(true);
  }
});
