import type { Vec2, Water } from '@tidewake/schema';
import { boxFaces, groundDistance, pointAhead, trianglesOf, type Face, type Point } from '@tidewake/sim';
import { GANGPLANKS, WRECK, bulkheads } from '../shared/hull.ts';
import type { Site } from './site.ts';

/** Where the hull is cut into sections, from stern to bow. */
const STATIONS = [0, 0.18, WRECK.hold.from, 0.43, 0.57, WRECK.hold.to, 0.8, 0.88, 0.95, 1];
/** The section whose south side is stove in, which is the way out of the hold. */
const BREACH = 0.43;

/** From the end of the trail to the flats. */
const BERTH = { x: 11, z: 20 };
const YAW = 0.3;

/** Lays the wreck on the flats, as near to its berth as it has room. */
export function strandWreck(site: Site, landing: Vec2, water: Water): void {
  const { ground, map } = site;
  const berth = { x: landing.x + BERTH.x, z: landing.z + BERTH.z };
  const shape = wreckSolid();
  const spot = ground
    .indicesWhere(
      (index) =>
        ground.yOf(index) > water.lowLevel + 0.1 &&
        ground.yOf(index) < (water.lowLevel + water.highLevel) / 2,
    )
    .map((index) => ground.pointOf(index))
    .toSorted((a, b) => groundDistance(a, berth) - groundDistance(b, berth))
    .find(({ x, z }) => site.place('wreck', { x, z, yaw: YAW }, shape));
  if (!spot) return;
  const plankFoot = pointAhead(pointAhead(spot, YAW, 4.25), YAW - Math.PI / 2, 5);
  map.reserve({ halfX: 0, halfZ: 0, radius: 1.5, height: 1 }, plankFoot);
}

/** What is solid of the wreck: fewer and plainer faces than are drawn. */
export function wreckSolid(): number[] {
  const { hull, heel, deckUp, hold, cabin, barrel, crate } = WRECK;
  const sections = STATIONS.slice(0, -1).flatMap((aft, index): Face[] => {
    const fore = STATIONS[index + 1]!;
    const isHold = aft >= hold.from && fore <= hold.to;
    const floorUp = isHold ? hold.up : deckUp;
    const sides = [-1, 1].map((side) => {
      const up = aft === BREACH && side > 0 ? hold.up : deckUp;
      return [hull(aft, 0, side), hull(fore, 0, side), hull(fore, up, side), hull(aft, up, side)];
    });
    return [
      ...sides,
      [hull(aft, floorUp, -1), hull(aft, floorUp, 1), hull(fore, floorUp, 1), hull(fore, floorUp, -1)],
    ];
  });
  const transom = [hull(0, 0, -1), hull(0, 0, 1), hull(0, deckUp, 1), hull(0, deckUp, -1)];
  const masts = [
    ...boxFaces({ foot: [3.05, 2, -0.1], size: [0.4, 4, 0.4] }),
    ...boxFaces({ foot: [-2.65, 2, 0], size: [0.4, 1.7, 0.4] }),
  ];
  const lean = ([x, y, z]: Point): Point => [
    x,
    y * Math.cos(heel) - z * Math.sin(heel),
    y * Math.sin(heel) + z * Math.cos(heel),
  ];
  const leaning = [
    ...sections,
    transom,
    ...bulkheads(),
    ...[cabin, barrel, crate].flatMap(boxFaces),
    ...masts,
  ].map((face) => face.map(lean));
  return trianglesOf([...leaning, ...GANGPLANKS]);
}
