import { STEP_MS, text } from '@tidewake/schema';
import { defineServer, moveToMap, type Player } from '@tidewake/server-core';
import { MapError, groundDistance } from '@tidewake/sim';
import matchesServer from '../matches/server.ts';
import { checkMaps, requireSpawns } from '../matches/server/check-maps.ts';
import { memberOf } from '../matches/shared.ts';
import { migrations, readBoard, saveTime } from './server/best-times.ts';
import { bestEvent, boardRequest, checkpointsOn, formatTime, race } from './shared.ts';

/** A hero has fallen once they are this far below both their last checkpoint and their next. */
const FALL_UNITS = 5;
/** The last to finish has a moment to see it. */
const LINGER_SECONDS = 2;
/** All movers of a course repeat in this time. Each race starts on that beat, and so meets them in the same places. */
const BEAT_SECONDS = 4;
/** In a room of more than eight, heroes start beside each other in a lane. */
const LANES = Array.from({ length: 8 }, (_, lane) => `start-${lane}`);

/** One hero's race, which outlasts their leaving the room. */
const newRun = (spawn: string | undefined) => ({
  spawn,
  checkpoints: 0,
  raceSteps: 0,
  unitsToNext: Infinity,
  isDone: false,
});
type Run = ReturnType<typeof newRun>;

const msOf = (run: Run) => Math.round(run.raceSteps * STEP_MS);
const isAhead = (a: Run, b: Run) =>
  (b.checkpoints - a.checkpoints || a.unitsToNext - b.unitsToNext || a.raceSteps - b.raceSteps) < 0;

export default defineServer(race, {
  migrations,
  map: checkMaps(race, (map) => {
    const spawns = checkpointsOn(map.bare).map(({ spawn }) => spawn);
    if (spawns.length === 0)
      throw new MapError(`a race on the map "${map.id}" needs a checkpoint, as its finish`);
    requireSpawns(map, [...LANES, ...spawns]);
  }),
  setup(realm, { config, state, use }) {
    const runs = new Map<string, Run>();
    const placeOf = (run: Run) => 1 + [...runs.values()].filter((other) => isAhead(other, run)).length;
    function runOf({ id }: Player): Run {
      const run = runs.get(id) ?? newRun(LANES[runs.size % LANES.length]);
      runs.set(id, run);
      return run;
    }

    const round = use(matchesServer).addMode(race, {
      seconds: config.seconds,
      beatSeconds: BEAT_SECONDS,
      prepare() {
        runs.clear();
        state.places.clear();
      },
      spawnOf: (player) => runOf(player).spawn,
      enter(player) {
        const { checkpoints, raceSteps } = runOf(player);
        Object.assign(race.motionOf(player.motion), { checkpoints, raceSteps });
      },
      finish() {
        for (const [id, run] of runs) {
          const points = run.checkpoints > 0 ? config.points[placeOf(run) - 1] : 0;
          round.award(id, points ?? 0, run.isDone ? formatTime(msOf(run)) : '');
        }
      },
    });

    function finish(player: Player, map: string, ms: number): void {
      round.endIn(config.secondsAfterFirst);
      if (memberOf(realm.state, player.id)?.isBot) return;
      player.stored
        .write((transaction) => saveTime(transaction, player.id, map, ms))
        .then((isBest) => isBest && realm.tell(player, bestEvent, {}))
        .catch(() => realm.notify(player, text('Your time could not be saved.')));
    }

    realm.answer(boardRequest, ({ id, stored }, { map }) =>
      stored.write((transaction) => readBoard(transaction, id, map)),
    );

    return {
      tick() {
        const isDone = (player: Player) => !player.isConnected || runOf(player).isDone;
        if (round.isOn && round.players.some((player) => player.isConnected) && round.players.every(isDone))
          round.endIn(LINGER_SECONDS);
      },
      tickPlayer(player) {
        if (!round.has(player)) return;
        const [run, map] = [runOf(player), realm.around(player.motion).island];
        const { checkpoints, raceSteps } = race.motionOf(player.motion);
        const [last, next] = [checkpointsOn(map)[checkpoints - 1], checkpointsOn(map)[checkpoints]];
        run.spawn = last?.spawn ?? run.spawn;
        if (player.motion.y < Math.min((last ?? map.home).y, next?.y ?? Infinity) - FALL_UNITS)
          moveToMap(realm, player, map.id, run.spawn);
        if (!round.isOn || run.isDone) return;
        const unitsToNext = next ? groundDistance(player.motion, next) : 0;
        Object.assign(run, { checkpoints, raceSteps, unitsToNext, isDone: !next });
        if (!next) finish(player, map.id, msOf(run));
      },
      publish() {
        if (round.isOn) for (const [id, run] of runs) state.places.set(id, placeOf(run));
      },
    };
  },
});
