import type { Vec3 } from '@tidewake/schema';
import { LevelFile, type Movement } from '@tidewake/tools/internal/levels';
import { alternate, costsOf, each } from './crowd/compare.ts';
import type { Scene } from './crowd/contender.ts';
import { startTidewake } from './crowd/tidewake.ts';
import { dataFolder } from './levels/dungeon.ts';
import { median } from './median.ts';

const FLOOR_UNITS = 100;
/** A deck is wider than a ferry's way is long, so a bot that is let go over its middle lands on it at any time. */
const DECK_UNITS = 8;
/** Over the heads of those who run on the floor. */
const DECK_Y = 2.5;
const LIFT_UNITS = 3;

/** Where riders are let go: over the middle of each mover's way. */
const DECKS = Array.from({ length: 20 }, (_, index) => ({
  x: 18 * (index % 5) - 36,
  y: DECK_Y + LIFT_UNITS + 0.5,
  z: 18 * Math.floor(index / 5) - 27,
}));

/** A ferry, a lift and a turntable. None ever pauses. */
const MOVEMENTS: ((deck: Vec3) => Movement)[] = [
  ({ x, z }) => ({ at: { 0: [x - 3, DECK_Y, z], 2: [x + 3, DECK_Y, z], 4: [x - 3, DECK_Y, z] } }),
  ({ x, z }) => ({ at: { 0: [x, DECK_Y, z], 2: [x, DECK_Y + LIFT_UNITS, z], 4: [x, DECK_Y, z] } }),
  () => ({ degrees: { 0: [0, 0, 0], 2: [0, 120, 0], 4: [0, 240, 0], 6: [0, 360, 0] } }),
];

const SCENES: Record<string, Scene & { title: string }> = {
  running: {
    title: '100 bots, 50 run on movers',
    bots: 100,
    layout: 'spread',
    riders: { decks: DECKS, still: false },
  },
  standing: {
    title: '100 bots, 50 stand on movers',
    bots: 100,
    layout: 'spread',
    riders: { decks: DECKS, still: true },
  },
  empty: { title: '10 bots stand, none rides', bots: 10, layout: 'spread', still: true },
};

export const choices = Object.keys(SCENES);

/** A square floor, with its top at y 0, and a wall round it. */
const walledFloor = (width: number): Parameters<LevelFile['boxes']>[1] => [
  { foot: [0, -0.2, 0], size: [width, 0.2, width] },
  ...[-width / 2, width / 2].flatMap((edge): Parameters<LevelFile['boxes']>[1] => [
    { foot: [edge, 0, 0], size: [0.2, 1.2, width] },
    { foot: [0, 0, edge], size: [width, 1.2, 0.2] },
  ]),
];

/** Frozen, the decks have no animation, and so are plain solids of the level. */
function levelData({ isFrozen }: { isFrozen: boolean }): Promise<string> {
  const level = new LevelFile();
  level.boxes('floor', walledFloor(FLOOR_UNITS));
  DECKS.forEach((deck, index) => {
    const node = level
      .boxes(`deck ${index}`, walledFloor(DECK_UNITS))
      .setTranslation([deck.x, DECK_Y, deck.z]);
    if (!isFrozen) level.animate(node, MOVEMENTS[index % MOVEMENTS.length]!(deck));
  });
  return dataFolder({ level: { file: 'level.glb' }, home: { x: 0, z: 0 } }, level);
}

export async function run(wanted: readonly string[]): Promise<void> {
  const [moving, frozen] = [await levelData({ isFrozen: false }), await levelData({ isFrozen: true })];
  const rows: Record<string, object> = {};
  for (const name of wanted) {
    const { title, ...scene } = SCENES[name]!;
    const runs = await alternate(title, {
      ours: () => startTidewake(scene, moving),
      theirs: () => startTidewake(scene, frozen),
    });
    rows[title] = { ...costsOf(runs), 'share riding': median(each(runs.ours, 'ridingShare')).toFixed(2) };
  }
  console.log('\nMoving / frozen = the median ratio (and its range)');
  console.table(rows);
}
