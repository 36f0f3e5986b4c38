import { setTimeout as sleep } from 'node:timers/promises';
import { STEP_MS } from '@tidewake/schema';
import { median } from '../median.ts';
import type { Game, Screen } from './games.ts';

/** Their frames are spread evenly over a tick, since a client's phase against the server's moves its delay. */
const PLAYERS = 8;
/** A usual display's. At exactly 60 Hz every step would fall due on the very edge of a frame, for good. */
const FRAME_MS = 1000 / 59.94;
const UNITS_PER_MS = 6 / 1000;
const RUNS = 5;
/** The first runs let each client learn its link, and do not count. */
const WARM_UP_RUNS = 1;
const RUN_MS = 900;
/** Each rest is longer by a random part of this, so that a key falls anywhere in a frame, a step and a patch. */
const REST_MS = 400;
/** The part of a run that is timed, in units from its start. */
const TIMED = { from: 1, to: 4 };

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Calls `onFrame` for each frame from `firstMs`, with the frame's own time as a browser does. */
function startFrames(firstMs: number, onFrame: (nowMs: number) => void): () => void {
  let timer: NodeJS.Timeout;
  function schedule(dueMs: number): void {
    timer = setTimeout(
      () => {
        const frameMs = dueMs + Math.max(0, Math.floor((performance.now() - dueMs) / FRAME_MS)) * FRAME_MS;
        onFrame(frameMs);
        schedule(frameMs + FRAME_MS);
      },
      Math.ceil(dueMs - performance.now()),
    );
  }
  schedule(firstMs);
  return () => clearTimeout(timer);
}

/** A hero who runs to and fro, timed on a friend's screen. */
class Runner {
  moveX = 0;
  private timing: { pressedMs: number; fromX: number; delaysMs: number[] } | undefined;

  constructor(
    readonly screen: Screen,
    private readonly friend: Screen,
  ) {}

  /** Call after each of the friend's frames. */
  look(nowMs: number): void {
    if (!this.timing) return;
    const { pressedMs, fromX, delaysMs } = this.timing;
    const units = Math.abs(this.friend.drawnX(this.screen.id) - fromX);
    if (units > TIMED.from && units < TIMED.to) delaysMs.push(nowMs - pressedMs - units / UNITS_PER_MS);
  }

  /** Gives the mean delay of each run. */
  async run(random: () => number): Promise<number[]> {
    const runs: number[] = [];
    for (let run = 0; run < WARM_UP_RUNS + RUNS; run++) {
      await sleep(REST_MS * (1 + random() / 2));
      this.timing = { pressedMs: performance.now(), fromX: this.friend.drawnX(this.screen.id), delaysMs: [] };
      this.moveX = run % 2 ? -1 : 1;
      await sleep(RUN_MS);
      this.moveX = 0;
      if (this.timing.delaysMs.length === 0)
        throw new Error(`A friend did not see run ${run}, which began at x = ${this.timing.fromX}.`);
      runs.push(mean(this.timing.delaysMs));
    }
    return runs.slice(WARM_UP_RUNS);
  }
}

/** How far, in milliseconds, a friend's screen is behind a hero who would run from the very moment of the key press. */
export async function measureDelay(game: Game, random: () => number): Promise<number> {
  // One at a time, since joins at the same moment can open two plain rooms.
  const screens: Screen[] = [];
  while (screens.length < PLAYERS) screens.push(await game.join());
  const runners = screens.map((screen, index) => new Runner(screen, screens.at(index - 1)!));
  const startMs = performance.now();
  const stops = runners.map((runner, index) =>
    startFrames(startMs + (index * STEP_MS) / PLAYERS, (nowMs) => {
      runner.screen.frame(nowMs, runner.moveX);
      runners[(index + 1) % PLAYERS]!.look(nowMs);
    }),
  );
  const runs = await Promise.all(runners.map((runner) => runner.run(random)));
  for (const stop of stops) stop();
  await Promise.all(screens.map((screen) => screen.leave()));
  return mean(runs.map(median));
}
