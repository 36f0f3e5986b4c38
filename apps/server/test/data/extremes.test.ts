import { CameraRig, parseCameraConfig } from '@tidewake/camera-core';
import { Motion, STEP_SECONDS, itemEntry, worldFile, type World } from '@tidewake/schema';
import * as sim from '@tidewake/sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import shipped from '../../../../assets/data/world.json';
import { jsonSchemaFiles } from '../../../../scripts/json-schemas.ts';
import { HAT } from './folder.ts';

const SCHEMAS = jsonSchemaFiles();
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
const worlds = extremesIn('world', shipped)
  .map((world) => worldFile.safeParse({ ...world, island: { ...world.island, size: 64 } }).data)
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

function play(world: World, items: sim.ItemTable, random: () => number): void {
  const island = sim.createIsland(world);
  const ebb = sim.planEbb(sim.strandOf(island), world.flats, random);
  for (const find of sim.washUp(ebb, 100, items, world.salvage, random)) expectFinite(find);

  const motion = new Motion({ ...island.home });
  const vitals = sim.createVitals(world.vitals.maxHealth, world.vitals);
  const swimmer = { submergedSteps: 0 };
  const crab = sim.createCrab({ ...island.home, x: island.home.x + 1 }, 0, world.crabs);
  const worn = { head: HAT.id };
  const chance = () => random() < 0.2;

  for (let step = 0; step < STEPS; step++) {
    const tide = sim.tideAt(random() * sim.tideCycleSeconds(world.tide), world.tide);
    const around = { world, island, waterLevel: tide.level };
    const input = {
      moveX: random() - 0.3,
      moveZ: random(),
      jump: chance(),
      dash: chance(),
      attack: chance(),
    };
    sim.stepHero(motion, { ...sim.NO_INPUT, ...input }, around);
    sim.lookForPrey(crab, [motion], world.crabs);
    if (sim.stepCrab(crab, [crab], around) === 'pinch') {
      sim.wound(vitals, sim.damageTaken(world.crabs.pinchDamage, worn, items, world.combat), world.vitals);
      sim.hitCrab(crab, motion, sim.swingDamage(worn, items, world.combat), world.crabs);
    }
    sim.stepVitals(vitals, { helped: chance(), inCamp: chance() }, world.vitals);
    for (const state of [tide, motion.toJSON(), vitals, crab]) expectFinite(state);

    const depth = sim.depthAt(around, motion);
    expect(sim.stepSubmersion(swimmer, true, depth, world.tide) && depth <= 0).toBe(false);
    expect(sim.depthAt(around, island.nearestShore(motion.x, motion.z))).toBeLessThan(0);
  }
}

it('gives no NaN, and no snap on dry land, at the extremes that world.json and items.json allow', () => {
  const property = fc.property(worlds, hats, fc.integer(), (world, hat, seed) =>
    play(world, sim.itemTable([itemEntry.parse(hat)]), sim.createRandom(seed)),
  );
  fc.assert(property, { seed: 8, numRuns: 60, endOnFailure: true });
});

it('keeps every camera finite on the island, at the extremes that camera.json allows', () => {
  const island = sim.createIsland(worldFile.parse(shipped));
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
