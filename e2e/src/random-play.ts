// Runs both in Node and in a page, so that their arithmetic can be compared.
import { Motion, NO_WATER, type World } from '@tidewake/schema';
import { decodeMap } from '@tidewake/schema/internal';
import { createRandom } from '@tidewake/sim';
import { NO_INPUT, createMap, stepHero } from '@tidewake/sim/internal';

const MOVES = 300;
const STEPS_PER_MOVE = 6;

/** Runs, jumps and dashes at random round a spot east of home, and gives the hero's motion after each step. */
export function playAtRandom(world: World, mapBytes: readonly number[]) {
  const island = createMap(decodeMap(Uint8Array.from(mapBytes)), world);
  const motion = Object.assign(new Motion(), island.home);
  const random = createRandom(4);
  return Array.from({ length: MOVES }).flatMap(() => {
    const input = {
      ...NO_INPUT,
      moveX: Math.fround((island.home.x + 5 - motion.x) / 5 + random() * 2 - 1),
      moveZ: Math.fround((island.home.z - motion.z) / 4 + random() * 2 - 1),
      jump: random() < 0.3,
      dash: random() < 0.3,
    };
    return Array.from({ length: STEPS_PER_MOVE }, () => {
      stepHero(motion, input, { world, island, waterLevel: NO_WATER });
      const { x, y, z, yaw, riseSpeed, grounded } = motion;
      return { x, y, z, yaw, riseSpeed, grounded };
    });
  });
}
