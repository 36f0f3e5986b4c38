import {
  CameraRig,
  EYE_RADIUS,
  parseCameraConfig,
  type CameraSubject,
  type Vec3,
} from '@tidewake/camera-core';
import { createRandom, standingSpot, type GameMap } from '@tidewake/sim';
import { isEnclosed } from '@tidewake/sim/internal';
import { Vector3 } from 'three';

const HEADINGS = 12;
const HERO_RADIUS = 0.64;
const SETTLE_SECONDS = 1.2;
/** A few long frames keep the survey quick. */
const SETTLE_FRAMES = 6;
const TOUR_STRIDE = 10;
const TURN_FRAMES = 180;
const JUMP_HEIGHT = 1.1;
/** A post can be seen past on both sides, and a rail over and under, at one of these distances. A wall cannot. */
const PEEK_UNITS = [0.25, 0.5, 0.75, 1];

/** A rig with one boom camera that collides with a map, and counts its sweeps. */
export function rigOn(island: GameMap, mode: 'chase' | 'rigid') {
  const counts = { sweeps: 0 };
  const rig = new CameraRig({
    config: parseCameraConfig({ modes: [mode] }).config,
    viewport: { width: 1920, height: 1080 },
    heroRadius: HERO_RADIUS,
    sweep(from, to, radius) {
      counts.sweeps++;
      return island.sweep(from, to, radius, -Infinity);
    },
  });
  const { view } = rig;
  if (view.kind !== 'perspective') throw new Error('Expected a view from behind');
  return { rig, view, counts };
}

export function standingAt(position: Vec3, yaw: number): CameraSubject {
  return { position, yaw, velocity: { x: 0, y: 0, z: 0 }, aim: { x: 0, z: 0 }, grounded: true };
}

/** One place in each square of a grid, on every floor that a hero can walk or jump to from `start`. */
export function standingPlaces(
  island: GameMap,
  start: Vec3,
  spacing: number,
  isWithin: (place: Vec3) => boolean = () => true,
): Vec3[] {
  const keyOf = ({ x, y, z }: Vec3) =>
    [(x - start.x) / spacing, y / 1.5, (z - start.z) / spacing].map(Math.round).join();
  const reached = new Map([[keyOf(start), start]]);
  for (const from of reached.values()) {
    for (let way = 0; way < 8; way++) {
      const turn = (way * Math.PI) / 2;
      const [x, z] = [from.x + spacing * Math.cos(turn), from.z + spacing * Math.sin(turn)];
      const y = from.y + (way < 4 ? 0 : JUMP_HEIGHT);
      const to = { x, y: island.body.footing(x, y, z), z };
      if (reached.has(keyOf(to)) || !isWithin(to) || !standingSpot(island, to)) continue;
      const head = { ...from, y: Math.max(from.y, to.y) + 1 };
      const isCutOff =
        isHidden(island, { ...from, y: from.y + 1 }, head) || isHidden(island, head, { x, y: head.y, z });
      if (!isCutOff && !isEnclosed(island.solids, { ...to, y: to.y + 1 })) reached.set(keyOf(to), to);
    }
  }

  // On the grid itself, every place along a straight wall would be the same distance from it.
  const random = createRandom(1);
  const nudge = () => (random() - 0.5) * spacing;
  return [...reached.values()].flatMap(({ x, y, z }) => {
    const to = { x: x + nudge(), y, z: z + nudge() };
    const place = standingSpot(island, to);
    return place?.x === to.x && place.z === to.z && Math.abs(place.y - y) < spacing ? place : [];
  });
}

/** Stands a hero at each place, at twelve headings, and counts what is wrong once the camera has settled. */
export function survey(island: GameMap, places: readonly Vec3[], mode: 'chase' | 'rigid') {
  const { rig, view } = rigOn(island, mode);
  const found = { views: 0, faded: 0, behindWall: 0, inside: 0 };
  for (const place of places) {
    for (let heading = 0; heading < HEADINGS; heading++) {
      const hero = standingAt(place, (2 * Math.PI * heading) / HEADINGS);
      rig.snap(hero);
      for (let frame = 0; frame < SETTLE_FRAMES; frame++) rig.update(hero, SETTLE_SECONDS / SETTLE_FRAMES);
      found.views++;
      if (view.heroOpacity < 0.5) found.faded++;
      if (isBehindWall(island, view.pivot, view.eye)) found.behindWall++;
      if (isInside(island, view.pivot, view.eye)) found.inside++;
    }
  }
  return found;
}

/** The mean and the most sweeps in a frame, as a hero turns once round at some of the places. */
export function sweepsOnTour(island: GameMap, places: readonly Vec3[], mode: 'chase' | 'rigid'): string {
  const { rig, counts } = rigOn(island, mode);
  let [frames, total, most] = [0, 0, 0];
  for (const place of places.filter((_, index) => index % TOUR_STRIDE === 0)) {
    rig.snap(standingAt(place, 0));
    for (let frame = 1; frame <= TURN_FRAMES; frame++, frames++) {
      counts.sweeps = 0;
      rig.update(standingAt(place, (2 * Math.PI * frame) / TURN_FRAMES), 1 / 60);
      total += counts.sweeps;
      most = Math.max(most, counts.sweeps);
    }
  }
  return `${(total / frames).toFixed(1)} (${most})`;
}

/** Whether the eye's sphere overlaps the level by more than the pivot's does. */
export function isInside({ solids }: GameMap, pivot: Vec3, eye: Vec3): boolean {
  const clearance = ({ x, y, z }: Vec3) => solids.clearance(x, y, z, EYE_RADIUS);
  return clearance(eye) < clearance(pivot) - 0.03;
}

/** Judged by rays, not by the sweep that the camera uses. */
export function isBehindWall(island: GameMap, pivot: Vec3, eye: Vec3): boolean {
  const along = new Vector3().subVectors(eye, pivot);
  const length = along.length();
  const hit = island.solids.raycast(pivot, along.normalize(), length);
  if (!hit) return false;
  const across = new Vector3(along.z, 0, -along.x).normalize();
  const over = new Vector3().crossVectors(along, across);
  const seesPast = (side: Vector3, sign: number) =>
    PEEK_UNITS.some((units) => {
      const aim = along
        .clone()
        .multiplyScalar(hit.distance)
        .addScaledVector(side, sign * units);
      return !isHidden(island, pivot, aim.multiplyScalar(1 + 0.4 / hit.distance).add(pivot));
    });
  return ![across, over].some((side) => seesPast(side, 1) && seesPast(side, -1));
}

function isHidden({ solids }: GameMap, from: Vec3, to: Vec3): boolean {
  const way = new Vector3().subVectors(to, from);
  const length = way.length();
  return length > 0 && solids.raycast(from, way.normalize(), length) !== undefined;
}
