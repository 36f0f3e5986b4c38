import type { Block, Point } from '@tidewake/sim';
import type { LevelFile } from '@tidewake/tools/internal/levels';
import { UPPER_FLOOR } from './cave-rock.ts';

const SWITCH = 'vault';
/** The lever, the plate, the gate and the line between them share a colour, to show that they belong together. */
const AMBER = '#ffb020';
const LEVER_X = 4.1;
const PLATE_X = 7;
const CONTROLS_Z = -33;
/** The face of the wall that the lift runs up. */
const WALL = { z: -30.55, fromX: 1.4, toX: 6.9 };
const GATE = { x: -1, z: -31.6, width: 3.6, height: UPPER_FLOOR, bars: 9 };
const LIFT = { x: 4.9, width: 2.6 };

/**
 * A gate at the north end of the hall, and a lift to the ledge beside it, from where a player sees it open. A hero
 * alone pulls the lever there, jumps down and runs. A friend on the plate holds it open.
 */
export function addVault(level: LevelFile): void {
  addLift(level);
  addGate(level);
  addLine(level);
  const controls = { switch: SWITCH, colour: AMBER };
  level.marker('vault-lever', [LEVER_X, UPPER_FLOOR, CONTROLS_Z], { type: 'lever', ...controls, seconds: 4 });
  level.marker('vault-plate', [PLATE_X, UPPER_FLOOR, CONTROLS_Z], { type: 'plate', ...controls });
  // The floor behind the gate is a plate too, so that nobody is shut in.
  const inside = { type: 'plate', switch: SWITCH, radius: 4.7, visible: false };
  level.marker('vault-floor', [GATE.x, 0, GATE.z - 4.4], inside);
}

/** A pillar that rises out of the floor, so that nobody can be caught under it. */
function addLift(level: LevelFile): void {
  level.boxes('lift-wall', [
    {
      foot: [(WALL.fromX + WALL.toX) / 2, 0, WALL.z - 0.5],
      size: [WALL.toX - WALL.fromX, UPPER_FLOOR + 0.02, 1],
      colour: '#8d8c8a',
    },
  ]);
  const pillar = level.boxes('lift', [
    { foot: [0, -UPPER_FLOOR, 0], size: [LIFT.width, UPPER_FLOOR - 0.2, LIFT.width], colour: '#7a5638' },
    ...[-2, -1, 0, 1, 2].map((plank) => ({
      foot: [(plank * LIFT.width) / 5, -0.2, 0] as const,
      size: [LIFT.width / 5, 0.2, LIFT.width] as const,
      colour: plank % 2 ? '#b07f4c' : '#d09a5e',
    })),
  ]);
  const at = (y: number): Point => [LIFT.x, y, WALL.z + LIFT.width / 2 + 0.02];
  const [low, high] = [at(0.08), at(UPPER_FLOOR + 0.02)];
  level.animate(pillar, { at: { 0: low, 1.4: low, 3.2: high, 4.2: high, 6: low }, between: 'smooth' });
}

/** The loot shows through its bars, but it is solid as one slab, which no shot gets through. */
function addGate(level: LevelFile): void {
  const { x, z, width, height, bars } = GATE;
  const uprights = Array.from({ length: bars }, (_, bar): Block => ({
    foot: [(bar / (bars - 1) - 0.5) * width, 0, 0],
    size: [0.12, height, 0.12],
  }));
  const rails = [0.5, 1.7, 2.9].map((y): Block => ({ foot: [0, y, 0], size: [width, 0.14, 0.18] }));
  const gate = level.document.createNode('gate');
  level.document.getRoot().listScenes()[0]!.addChild(gate);
  // It reaches on into the rough walls.
  gate.addChild(level.boxes('gate-colonly', [{ foot: [0, 0, 0], size: [width + 1.6, height, 0.2] }]));
  gate.addChild(level.boxes('bars-nocol', [...uprights, ...rails].map(amber), '#6b4200'));
  const at = (y: number): Point => [x, y, z];
  level.animate(gate, { at: { 0: at(0), 1: at(-height - 0.05) }, switch: SWITCH });
}

/** From the plate and the lever: over the ledge, down the wall and along the foot of the gate. */
function addLine(level: LevelFile): void {
  const [ledge, wallX, thick] = [UPPER_FLOOR - 0.06, WALL.fromX + 0.6, 0.12];
  const corners: Point[] = [
    [PLATE_X, ledge, CONTROLS_Z],
    [LEVER_X, ledge, CONTROLS_Z],
    [LEVER_X, ledge, WALL.z - thick / 3],
    [wallX, ledge, WALL.z - thick / 3],
    [wallX, -0.08, WALL.z - thick / 3],
    [GATE.x, -0.08, WALL.z - thick / 3],
    [GATE.x, -0.08, GATE.z],
  ];
  const stretches = corners.slice(1).map(([x, y, z], index): Block => {
    const [fromX, fromY, fromZ] = corners[index]!;
    return {
      foot: [(x + fromX) / 2, Math.min(y, fromY), (z + fromZ) / 2],
      size: [Math.abs(x - fromX) + thick, Math.abs(y - fromY) + thick, Math.abs(z - fromZ) + thick],
    };
  });
  level.boxes('line-nocol', stretches.map(amber), '#6b4200');
}

const amber = (block: Block) => ({ ...block, colour: AMBER });
