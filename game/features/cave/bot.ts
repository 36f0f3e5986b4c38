import { PRIORITY, defineBot, type Plan } from '@tidewake/bot-core';
import { mapIds } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import { knowsTide, tide } from '../tide/shared.ts';
import { tideOf } from '../tide/shared/clock.ts';
import { isTideOut } from '../tide/shared/danger.ts';
import { CAVE, cave } from './shared.ts';

/** One bot in this many goes, at each low water that leaves it time. */
const BOTS_PER_CAVER = 3;
/** To spare on reaching the mouth, for fights on the way. */
const SPARE_SECONDS = 12;

/** Now and then makes for the cave. Inside, other features give it things to do, and it comes out only at low water. */
export default defineBot(cave, {
  setup({ connection, seed }) {
    const { world } = connection.data;
    const inside = { x: 0, z: 0, map: mapIds(world).indexOf(CAVE.map) };
    const isWayOpen = () =>
      tideOf(connection).phase === 'low' && isTideOut(tideOf(connection), tide.configOf(world));
    let hasBeen = false;

    function goIn(): Plan | undefined {
      const mouth = cave.layoutOf(connection.island);
      hasBeen = connection.mapId === CAVE.map || (hasBeen && isWayOpen());
      if (!mouth || hasBeen || !isWayOpen() || seed % BOTS_PER_CAVER !== 0) return undefined;
      const { held, secondsLeft } = tideOf(connection);
      const runSeconds = groundDistance(connection.hero.position, mouth) / world.movement.runSpeed;
      return held || secondsLeft > runSeconds + SPARE_SECONDS ? { goTo: inside } : undefined;
    }

    const waitForEbb = (): Plan | undefined =>
      connection.mapId === CAVE.map && knowsTide(connection) && !isWayOpen() ? {} : undefined;

    return {
      behaviours: [
        { priority: PRIORITY.work + 10, decide: goIn },
        { priority: PRIORITY.work - 10, decide: waitForEbb },
      ],
    };
  },
});
