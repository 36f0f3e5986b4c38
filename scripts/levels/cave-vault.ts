import type { Block, Point } from '@tidewake/sim';
import type { LevelFile } from '@tidewake/tools/internal/levels';
import { UPPER_FLOOR } from './cave-rock.ts';

const SWITCH = 'vault';
/** The lever, the plate, the gate and the lines between them share a colour, to show that they belong together. */
const AMBER = '#ffb020';
const MIDDLE_X = 3;
const [LEVER_X, PLATE_X] = [MIDDLE_X - 2.5, MIDDLE_X + 2.5];
const CONTROLS_Z = -29;
/** The face of the wall that the lift runs up. */
const WALL_Z = -30.55;
const GATE = { z: -34, width: 5.2, height: 4, bars: 11 };
const LIFT_WIDTH = 2.6;

/**
 * A gate on the ledge at the north end of the hall, with a lift up to it. The lever below opens it for about as long as
 * the lift takes, so a hero alone has to choose their moment. A friend on the plate holds it open.
 */
export function addVault(level: LevelFile): void {
  addLift(level);
  addGate(level);
  addLines(level);
  const controls = { switch: SWITCH, colour: AMBER };
  level.marker('vault-lever', [LEVER_X, 0, CONTROLS_Z], { type: 'lever', ...controls, seconds: 6 });
  level.marker('vault-plate', [PLATE_X, 0, CONTROLS_Z], { type: 'plate', ...controls });
  // The floor behind the gate is a plate too, so that nobody is shut in.
  const inside = { type: 'plate', switch: SWITCH, radius: 4.8, visible: false };
  level.marker('vault-floor', [MIDDLE_X, UPPER_FLOOR, GATE.z - 4.5], inside);
}

/** A pillar that rises out of the floor, so that nobody can be caught under it. */
function addLift(level: LevelFile): void {
  level.boxes('lift-wall', [
    { foot: [MIDDLE_X, 0, WALL_Z - 0.5], size: [5.8, UPPER_FLOOR + 0.02, 1], colour: '#8d8c8a' },
  ]);
  const pillar = level.boxes('lift', [
    { foot: [0, -UPPER_FLOOR, 0], size: [LIFT_WIDTH, UPPER_FLOOR - 0.2, LIFT_WIDTH], colour: '#7a5638' },
    ...[-2, -1, 0, 1, 2].map((plank) => ({
      foot: [(plank * LIFT_WIDTH) / 5, -0.2, 0] as const,
      size: [LIFT_WIDTH / 5, 0.2, LIFT_WIDTH] as const,
      colour: plank % 2 ? '#b07f4c' : '#d09a5e',
    })),
  ]);
  const at = (y: number): Point => [MIDDLE_X, y, WALL_Z + LIFT_WIDTH / 2 + 0.02];
  const [low, high] = [at(0.08), at(UPPER_FLOOR + 0.02)];
  level.animate(pillar, { at: { 0: low, 1.4: low, 3.2: high, 4.2: high, 6: low }, between: 'smooth' });
}

/** The loot shows through its bars, but it is solid as one slab, which no shot gets through. */
function addGate(level: LevelFile): void {
  const { z, width, height, bars } = GATE;
  const uprights = Array.from({ length: bars }, (_, bar): Block => ({
    foot: [(bar / (bars - 1) - 0.5) * width, 0, 0],
    size: [0.12, height, 0.12],
  }));
  const rails = [0.5, 1.7, 2.9].map((y): Block => ({ foot: [0, y, 0], size: [width, 0.14, 0.18] }));
  const gate = level.document.createNode('gate');
  level.document.getRoot().listScenes()[0]!.addChild(gate);
  gate.addChild(level.boxes('gate-colonly', [{ foot: [0, 0, 0], size: [width, height, 0.2] }]));
  gate.addChild(level.boxes('bars-nocol', [...uprights, ...rails].map(amber), '#6b4200'));
  const at = (y: number): Point => [MIDDLE_X, y, z];
  level.animate(gate, { at: { 0: at(UPPER_FLOOR), 1: at(UPPER_FLOOR - height - 0.05) }, switch: SWITCH });
}

/** From the lever and from the plate: along the floor, up the wall and over the ledge to the gate. */
function addLines(level: LevelFile): void {
  const [thick, ledgeZ] = [0.12, GATE.z + 0.6];
  const along = (x: number, y: number, fromZ: number, toZ: number): Block => ({
    foot: [x, y, (fromZ + toZ) / 2],
    size: [thick, 0.04, fromZ - toZ],
  });
  const lines = [LEVER_X, PLATE_X].flatMap((x): Block[] => [
    along(x, 0, CONTROLS_Z, WALL_Z),
    { foot: [x, 0, WALL_Z], size: [thick, UPPER_FLOOR + 0.05, 0.08] },
    along(x, UPPER_FLOOR + 0.01, WALL_Z, ledgeZ),
  ]);
  const sill: Block = { foot: [MIDDLE_X, UPPER_FLOOR, ledgeZ], size: [PLATE_X - LEVER_X, 0.05, thick] };
  level.boxes('lines-nocol', [...lines, sill].map(amber), '#6b4200');
}

const amber = (block: Block) => ({ ...block, colour: AMBER });
