import { Motion } from '@tidewake/schema';
import { NO_INPUT, stepHero } from '@tidewake/sim/internal';
import { mapWith, worldWith } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { island } from '../shared.ts';

const WAYS = Array.from({ length: 8 }, (_, eighth) => ({
  moveX: Math.cos((eighth * Math.PI) / 4),
  moveZ: Math.sin((eighth * Math.PI) / 4),
}));

it.each([7, 1, 12])(
  'lets a hero who is dropped on any dry land of seed %i walk to where the way home is open',
  async (seed) => {
    const world = worldWith([island], { island: { seed } });
    const map = await mapWith([island], world);
    const { ground, body } = map;
    const around = { world, island: map, waterLevel: map.water!.lowLevel };
    const run = (hero: Motion, way: object, steps: number) => {
      for (let step = 0; step < steps; step++) stepHero(hero, { ...NO_INPUT, ...way }, around);
      return hero;
    };
    const isOnTheWay = ({ x, y, z }: Motion) =>
      map.isReachable(ground.indexNear(x, z)) && Math.abs(y - map.heightAt(x, z)) < 0.01;
    const canLeave = (hero: Motion, turns: number): boolean =>
      isOnTheWay(hero) || (turns > 0 && WAYS.some((way) => canLeave(run(hero.clone(), way, 15), turns - 1)));

    // From a point that is reachable, home is too. The others are cliffs, and what is on or beside something solid.
    const doubtful = ground.indicesWhere(
      (index) => ground.yOf(index) > map.water!.lowLevel && !map.isReachable(index),
    );
    const trapped = doubtful
      .map((index) => ground.pointOf(index))
      .filter(({ x, z }) => {
        const hero = Object.assign(new Motion(), { x, y: body.top + 1, z, grounded: false });
        return ground.heightAt(x, z) > map.water!.highLevel && !canLeave(run(hero, {}, 60), 3);
      });
    expect(doubtful.length).toBeGreaterThan(100);
    expect(trapped).toEqual([]);
  },
);
