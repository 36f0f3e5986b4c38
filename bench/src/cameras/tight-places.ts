import { startServer } from '@tidewake/e2e';
import type { Vec3 } from '@tidewake/schema';
import { decodeMap, mapPath, type GameData } from '@tidewake/schema/internal';
import { groundDistance, type GameMap } from '@tidewake/sim';
import { createMap } from '@tidewake/sim/internal';
import { SHIPPED_DATA } from '../shipped-data.ts';
import { FIRST_HALL, randomDungeon } from './dungeons.ts';
import { standingPlaces, survey, sweepsOnTour } from './survey.ts';

const SPACING = 0.5;
const AFT_DECK = { x: 6.7, y: 2.4, z: 46.2 };
const WRECK_LENGTH = 14;
const DUNGEON_HALLS = 5;
const DUNGEON_CEILINGS = [4, 2.8, 2.5];

/** Every map of a server that is started with these flags. */
async function mapsOf(args: string[]): Promise<GameMap[]> {
  const server = await startServer({ args });
  try {
    const { world, maps } = (await (await fetch(`${server.url}/data/game.json`)).json()) as GameData;
    return await Promise.all(
      maps.map(async (map) => {
        const baked = await fetch(`${server.url}/${mapPath(map)}`);
        return createMap(decodeMap(new Uint8Array(await baked.arrayBuffer())), world);
      }),
    );
  } finally {
    await server.stop();
  }
}

function rowFor(island: GameMap, places: readonly Vec3[] = standingPlaces(island, island.home, SPACING)) {
  const [chase, rigid] = [survey(island, places, 'chase'), survey(island, places, 'rigid')];
  const percent = (count: number) => Number(((100 * count) / chase.views).toFixed(1));
  return {
    views: chase.views,
    'chase, %': percent(chase.faded),
    'rigid, %': percent(rigid.faded),
    'behind a wall': chase.behindWall + rigid.behindWall,
    'eye inside': chase.inside + rigid.inside,
    'chase sweeps': sweepsOnTour(island, places, 'chase'),
    'rigid sweeps': sweepsOnTour(island, places, 'rigid'),
  };
}

export async function measureTightPlaces(): Promise<void> {
  const maps = await mapsOf(SHIPPED_DATA);
  const [outdoors, cave] = [maps[0]!, maps.find(({ id }) => id === 'cave')!];
  const aboard = standingPlaces(
    outdoors,
    AFT_DECK,
    SPACING / 2,
    (place) => groundDistance(place, AFT_DECK) < WRECK_LENGTH,
  ).filter(({ x, y, z }) => outdoors.solids.raycast({ x, y: y + 0.1, z }, { x: 0, y: -1, z: 0 }, 0.3));
  const dungeons = DUNGEON_CEILINGS.map((ceiling, seed) => {
    const dungeon = randomDungeon(seed, DUNGEON_HALLS, ceiling);
    return [`dungeon, ${ceiling} u high`, rowFor(dungeon, standingPlaces(dungeon, FIRST_HALL, SPACING))];
  });
  console.log(
    'Views in which the hero is more than half faded. Target for chase: 5% on the wreck, 3% elsewhere.',
  );
  console.log(
    'Sweeps are for a 60 Hz frame as the hero turns on the spot: the mean, and the most in brackets.',
  );
  console.table({ wreck: rowFor(outdoors, aboard), cave: rowFor(cave), ...Object.fromEntries(dungeons) });
}
