import { expect, it } from 'vitest';
import { FIRST_HALL, randomDungeon } from '../../src/cameras/dungeons.ts';
import { standingPlaces, survey } from '../../src/cameras/survey.ts';

it.each([
  [11, 4],
  [12, 3],
])(
  'in dungeon %i, %f u high, chase fades the hero in under 3% of views, and sees through no wall',
  (seed, ceiling) => {
    const dungeon = randomDungeon(seed, 3, ceiling);
    const all = standingPlaces(dungeon, FIRST_HALL, 1);
    const places = all.filter((_, index) => index % Math.ceil(all.length / 16) === 0);
    const [chase, rigid] = [survey(dungeon, places, 'chase'), survey(dungeon, places, 'rigid')];
    expect(rigid.faded / rigid.views, 'the dungeon is tight').toBeGreaterThan(0.08);
    expect(chase.faded / chase.views).toBeLessThan(0.03);
    expect([chase, rigid]).toMatchObject([
      { behindWall: 0, inside: 0 },
      { behindWall: 0, inside: 0 },
    ]);
  },
);
