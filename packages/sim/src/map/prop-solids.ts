// What a prop of world.json is on a map: a collider, or a mover.
import type { Footprint, Vec3 } from '@tidewake/schema';
import type { Prop } from '@tidewake/schema/internal';
import { Euler, MathUtils, Matrix4, Vector3 } from 'three';
import type { Triangles } from '../collision/pack-triangles.ts';
import type { MoverDraft } from './bake-movers.ts';
import { boxFaces, trianglesOf, type Face, type Point } from './faces.ts';
import { placeTriangles } from './place-triangles.ts';

type Shape = Exclude<NonNullable<Prop['collider']>, { shape: 'mesh' }>;
type Key = NonNullable<Prop['move']>[number];

/** A round collider that moves has this many flat sides. */
const SIDES = 32;

export const footprintOf = (collider: Shape): Footprint =>
  collider.shape === 'round'
    ? { halfX: 0, halfZ: 0, radius: collider.radius, height: collider.height }
    : { halfX: collider.width / 2, halfZ: collider.depth / 2, radius: 0, height: collider.height };

function facesOf(collider: Shape): Face[] {
  const { height } = collider;
  if (collider.shape === 'box')
    return boxFaces({ foot: [0, 0, 0], size: [collider.width, height, collider.depth] });
  const rim = (side: number, y: number): Point => {
    const angle = (2 * Math.PI * side) / SIDES;
    return [collider.radius * Math.sin(angle), y, collider.radius * Math.cos(angle)];
  };
  const sides = Array.from({ length: SIDES }, (_, side) => side);
  return [
    sides.map((side) => rim(side, height)),
    ...sides.map((side) => [rim(side, 0), rim(side + 1, 0), rim(side + 1, height), rim(side, height)]),
    sides.map((side) => rim(-side, 0)),
  ];
}

const numbersOf = ({ by = [0, 0, 0], yawDegrees = 0, pitchDegrees = 0, rollDegrees = 0 }: Key) => [
  ...by,
  ...[pitchDegrees, yawDegrees, rollDegrees].map(MathUtils.degToRad),
];

/**
 * The mover that a prop's `move` makes of it. Undefined if it has none, or its keys change nothing.
 * @param origin where it is placed
 * @param mesh the triangles of its model, if those are its collider
 */
export function propMover(
  prop: Prop,
  index: number,
  origin: Vec3,
  mesh: Triangles = [],
): MoverDraft | undefined {
  const { move, collider, scale } = prop;
  if (!move) return undefined;
  const keys = move[0]?.seconds === 0 ? move : [{ seconds: 0 }, ...move];
  const values = keys.map(numbersOf);
  if (values.every((numbers) => numbers.every((value, at) => value === values[0]![at]))) return undefined;
  const end = keys.at(-1)!.seconds;

  function matrixAt(seconds: number): number[] {
    const time = end - Math.abs(end - seconds);
    const next = Math.max(
      1,
      keys.findIndex((key) => key.seconds >= time),
    );
    const share = MathUtils.inverseLerp(keys[next - 1]!.seconds, keys[next]!.seconds, time);
    const eased = keys[next]!.ease ? MathUtils.smoothstep(share, 0, 1) : share;
    const numbers = values[next]!.map((value, at) => MathUtils.lerp(values[next - 1]![at]!, value, eased));
    const [pitch = 0, yaw = 0, roll = 0] = numbers.slice(3);
    return new Matrix4()
      .makeRotationFromEuler(new Euler(pitch, yaw + MathUtils.degToRad(prop.yawDegrees), roll, 'YXZ'))
      .scale(new Vector3(scale, scale, scale))
      .setPosition(new Vector3().fromArray(numbers).add(origin))
      .toArray();
  }

  const endsAtStart = values.at(-1)!.every((value, at) => {
    const change = value - values[0]![at]!;
    return Math.abs(at < 3 ? change : Math.sin(change / 2)) < 1e-9;
  });
  return {
    name: `prop ${index + 1} (${prop.file})`,
    switch: prop.switch,
    seconds: endsAtStart || prop.switch !== undefined ? end : 2 * end,
    steps: [],
    matrixAt,
    // A round or box collider is in world units, so the prop's scale must not change it.
    triangles:
      collider && collider.shape !== 'mesh'
        ? placeTriangles(trianglesOf(facesOf(collider)), { x: 0, y: 0, z: 0, scale: 1 / scale })
        : mesh,
    source: { prop: index },
  };
}
