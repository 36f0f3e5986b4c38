import type { Vec2, Water } from '@tidewake/schema';
import { boxFaces, trianglesOf, type MapDraft } from '@tidewake/sim';
import { JETTY_WIDTH, jettyParts, stairsLength, type Jetty } from '../shared/jetty.ts';

const ABOVE_HIGH_WATER = 1;
const LENGTH = 26;
/** East of the trail's end, in order of preference. */
const OFFSETS = [-8, -12, -16, -20];
/** How far inland of that its landward end is looked for. */
const MOST_INLAND = 20;

/** Runs a jetty out from the beach beside a trail's end, if the ground there falls away to the south. */
export function buildJetty(map: MapDraft, landing: Vec2, water: Water): Jetty | undefined {
  const { ground } = map;
  const y = Math.fround(water.highLevel + ABOVE_HIGH_WATER);

  function planAt(x: number): Jetty | undefined {
    const inland = Array.from({ length: MOST_INLAND }, (_, units) => Math.round(landing.z) + 4 - units);
    const z = inland.find((each) => ground.heightAt(x, each) >= y - 0.3);
    if (z === undefined) return undefined;
    const foot = ground.heightAt(x, z + LENGTH + stairsLength(y - ground.heightAt(x, z + LENGTH)));
    const plan = { x, y, z, length: LENGTH, drop: Math.fround(y - foot) };
    const end = z + LENGTH + stairsLength(plan.drop);
    for (let along = z + 1; along <= end; along++)
      if (ground.heightAt(x, along) >= y || !map.hasRoom(x, along, JETTY_WIDTH)) return undefined;
    return foot > water.lowLevel - water.wadeDepth / 2 && plan.drop > 2 ? plan : undefined;
  }

  const plan = OFFSETS.map((offset) => planAt(Math.round(landing.x) + offset)).find(Boolean);
  if (!plan) return undefined;
  const { deck, posts, steps } = jettyParts(plan);
  map.addSolid(trianglesOf([deck, ...posts, ...steps].flatMap(boxFaces)), plan);
  const halfZ = (LENGTH + stairsLength(plan.drop)) / 2;
  map.reserve({ halfX: JETTY_WIDTH / 2, halfZ, radius: 0.5, height: y }, { x: plan.x, z: plan.z + halfZ });
  return plan;
}
