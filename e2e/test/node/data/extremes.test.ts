import { CameraRig, parseCameraConfig } from '@tidewake/camera-core';
import { STEP_SECONDS, type World } from '@tidewake/schema';
import {
  FeatureFaults,
  createContract,
  itemFormat,
  plainMotion,
  worldFormat,
} from '@tidewake/schema/internal';
import { createRandom, depthAt, heal, wound, type ItemTable } from '@tidewake/sim';
import {
  NO_INPUT,
  createFeatureStep,
  createVitals,
  itemTable,
  stepHero,
  stepVitals,
} from '@tidewake/sim/internal';
import { mapWith, worldWith } from '@tidewake/tools/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { combat } from '../../../../game/features/combat/shared.ts';
import { damageTaken, swingDamage } from '../../../../game/features/combat/shared/damage.ts';
import { crabBehaviour } from '../../../../game/features/crabs/server/behaviour.ts';
import { CRAB, asCreature, crabs } from '../../../../game/features/crabs/shared.ts';
import { createMind, hurt, lookForPrey } from '../../../../game/features/creatures/server/mind.ts';
import { stepCreature } from '../../../../game/features/creatures/server/step-creature.ts';
import { flats } from '../../../../game/features/flats/shared.ts';
import { planEbb, strandOf } from '../../../../game/features/flats/shared/drifts.ts';
import { island as islandFeature } from '../../../../game/features/island/shared.ts';
import { washUp } from '../../../../game/features/salvage/server/wash-up.ts';
import { salvage } from '../../../../game/features/salvage/shared.ts';
import { stepSubmersion } from '../../../../game/features/tide/server/submersion.ts';
import { tide } from '../../../../game/features/tide/shared.ts';
import { tideAt, tideCycleSeconds } from '../../../../game/features/tide/shared/clock.ts';
import { HAT } from '../../../../packages/server-core/test/data/folder.ts';
import { jsonSchemaFiles } from '../../../../packages/tools/src/schemas/json-schemas.ts';
import { featuresInPlay } from '../../../src/index.ts';

const demo = await featuresInPlay();
const SCHEMAS = await jsonSchemaFiles();
const STEPS = 90;

/** `usual`, with some of its numbers at the least or the most that their JSON Schema allows. */
function extremesOf(node, usual): fc.Arbitrary<unknown> {
  if (typeof usual === 'number') {
    const least = node.minimum ?? node.exclusiveMinimum + Number.MIN_VALUE;
    return fc.constantFrom(usual, least, node.maximum ?? Number.MAX_VALUE);
  }
  if (!node.properties) return fc.constant(usual);
  const keys = Object.keys(usual);
  return fc.record(
    Object.fromEntries(keys.map((key) => [key, extremesOf(node.properties[key], usual[key])])),
  );
}

const extremesIn = (name: string, usual: object) =>
  extremesOf(JSON.parse(SCHEMAS[`${name}.schema.json`]), usual);

/** The map is the smallest, since building it is most of a run's time. */
const worlds = extremesIn('world', worldWith(demo))
  .map((world) => worldFormat(demo).safeParse({ ...world, island: { ...world.island, size: 64 } }).data)
  .filter((world) => world !== undefined);
const hats = extremesOf(JSON.parse(SCHEMAS['items.schema.json']).properties.items.items, {
  ...HAT,
  damage: 1,
  armour: 1,
});

function expectFinite(values: object): void {
  const broken = Object.entries(values).filter(
    ([, value]) => typeof value === 'number' && !Number.isFinite(value),
  );
  expect(broken).toEqual([]);
}

async function play(world: World, items: ItemTable, random: () => number): Promise<void> {
  const island = await mapWith(demo, world);
  const featureStep = createFeatureStep(demo, world, new FeatureFaults((message) => expect.fail(message)));
  const ebb = planEbb(strandOf(island), flats.configOf(world), random);
  for (const find of washUp(ebb, 100, items, salvage.configOf(world), random)) expectFinite(find);

  const motion = plainMotion(new (createContract(demo).Motion)({ ...island.home }));
  const vitals = createVitals(world.vitals.maxHealth, world.vitals);
  const swimmer = { submergedSteps: 0 };
  const rules = crabs.configOf(world);
  const kind = { id: CRAB, rules: asCreature(rules), ...crabBehaviour(rules) };
  const crab = createMind(kind, { ...island.home, x: island.home.x + 1 }, 0);
  const worn = { head: HAT.id };
  const chance = () => random() < 0.2;

  for (let step = 0; step < STEPS; step++) {
    const now = tideAt(random() * tideCycleSeconds(tide.configOf(world)), tide.configOf(world));
    const around = { world, island, waterLevel: now.level, featureStep };
    const input = {
      moveX: random() - 0.3,
      moveZ: random(),
      jump: chance(),
      dash: chance(),
      attack: chance(),
    };
    stepHero(motion, { ...NO_INPUT, ...input }, around);
    lookForPrey(crab, [motion], island);
    if (stepCreature(crab, [crab], around) === 'attack') {
      wound(
        vitals,
        damageTaken(crabs.configOf(world).pinchDamage, worn, items, combat.configOf(world)),
        world.vitals,
      );
      hurt(crab, motion, swingDamage(worn, items, combat.configOf(world)));
    }
    if (chance())
      heal(vitals, islandFeature.keysOf(world).vitals.campHealPerSecond * STEP_SECONDS, world.vitals);
    stepVitals(vitals, chance(), world.vitals);
    for (const state of [now, motion, vitals, crab]) expectFinite(state);

    const depth = depthAt(around, motion);
    expect(stepSubmersion(swimmer, true, depth, tide.configOf(world)) && depth <= 0).toBe(false);
    expect(depthAt(around, island.nearestShore(motion.x, motion.z))).toBeLessThan(0);
  }
}

it('gives no NaN, and no snap on dry land, at the extremes that world.json and items.json allow', async () => {
  const property = fc.asyncProperty(worlds, hats, fc.integer(), (world, hat, seed) =>
    play(world, itemTable([itemFormat(demo).parse(hat)]), createRandom(seed)),
  );
  await fc.assert(property, { seed: 8, numRuns: 60, endOnFailure: true });
});

it('keeps every camera finite on the island, at the extremes that camera.json allows', async () => {
  const island = await mapWith(demo);
  const property = fc.property(extremesIn('camera', parseCameraConfig({}).config), (file) => {
    const rig = new CameraRig({
      config: parseCameraConfig(file).config,
      viewport: { width: 800, height: 500 },
      sweep: (from, to, radius) => island.sweep(from, to, radius, 0),
      groundHeight: island.heightAt,
    });
    for (const [step, mode] of [...rig.config.modes, ...rig.config.modes].entries()) {
      rig.mode = mode;
      rig.orbit(5, 5);
      rig.adjust(1, -1, STEP_SECONDS);
      const position = { ...island.home, x: island.home.x + step / 5 };
      rig.update(
        { position, velocity: { x: 6, y: 0, z: 0 }, yaw: 0, aim: { x: 1, z: 0 }, grounded: true },
        STEP_SECONDS,
      );
      expectFinite(rig.view.kind === 'perspective' ? rig.view.eye : rig.view.focus);
    }
  });
  fc.assert(property, { seed: 8, numRuns: 60, endOnFailure: true });
});
