import { worldFile } from '@tidewake/schema/internal';
import { boxFaces, createRandom, trianglesOf, type Block, type GameMap } from '@tidewake/sim';
import { createMap, MapBuilder } from '@tidewake/sim/internal';

/** The side of a square of the plan, and so the width of a corridor. */
const SQUARE = 2;
const POST_WIDTHS = [0.2, 0.4, 0.8];

/** A place on the floor of every dungeon. */
export const FIRST_HALL = { x: 0, y: 0, z: 0 };

/** A map of these blocks on a floor. */
export function mapOf(blocks: readonly Block[]): GameMap {
  const world = worldFile.parse({ island: { level: { file: 'level.glb' } } });
  const floor: Block = { foot: [0, -1, 0], size: [120, 1, 120] };
  const meshes = new Map([['level.glb', trianglesOf([floor, ...blocks].flatMap(boxFaces))]]);
  return createMap(new MapBuilder(world, { meshes }).bake(), world);
}

/** Halls of 6 to 10 u a side, with a post or a pillar in each, joined by corridors of 2 u, all under one ceiling. */
export function randomDungeon(seed: number, halls: number, ceiling: number): GameMap {
  const random = createRandom(seed);
  const upTo = (count: number) => Math.floor(random() * count);
  const open = new Map<string, [number, number]>();
  const dig = (column: number, row: number) => open.set(`${column},${row}`, [column, row]);
  const blocks: Block[] = [{ foot: [0, ceiling, 0], size: [120, 1, 120] }];

  let [column, row] = [0, 0];
  for (let hall = 0; hall < halls; hall++) {
    const [toColumn, toRow] = hall === 0 ? [0, 0] : [upTo(19) - 9, upTo(19) - 9];
    for (; column !== toColumn; column += Math.sign(toColumn - column)) dig(column, row);
    for (; row !== toRow; row += Math.sign(toRow - row)) dig(column, row);
    const [across, along] = [3 + upTo(3), 3 + upTo(3)];
    for (let index = 0; index < across * along; index++) {
      dig(column - 1 + (index % across), row - 1 + Math.floor(index / across));
    }
    const width = POST_WIDTHS[upTo(POST_WIDTHS.length)]!;
    blocks.push({ foot: [(column + 0.6) * SQUARE, 0, (row + 0.6) * SQUARE], size: [width, ceiling, width] });
  }

  const walls = new Map<string, Block>();
  for (const [openColumn, openRow] of open.values()) {
    for (let index = 0; index < 9; index++) {
      const [x, z] = [openColumn - 1 + (index % 3), openRow - 1 + Math.floor(index / 3)];
      if (open.has(`${x},${z}`)) continue;
      walls.set(`${x},${z}`, { foot: [x * SQUARE, 0, z * SQUARE], size: [SQUARE, ceiling, SQUARE] });
    }
  }
  return mapOf([...blocks, ...walls.values()]);
}
