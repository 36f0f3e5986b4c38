import { getHeapStatistics } from 'node:v8';
import { CAMERA_MODES } from '@tidewake/camera-core';
import { median } from '../median.ts';
import { cameraControls, rig, type Contender, type Frame } from './contenders.ts';

const LAP_FRAMES = 1200;
const WARM_UP_LAPS = 200;
const ROUNDS = 101;
const REFERENCE = 'camera-controls';

/** Twenty seconds of uneven frames: twice round a hilly circle, with jumps, and a two-second rest after each. */
function lap(): Frame[] {
  let runSeconds = 0;
  return Array.from({ length: LAP_FRAMES }, (_, index) => {
    const dtSeconds = (1 + 0.1 * Math.sin(index)) / 60;
    const running = index % 600 < 480;
    if (running) runSeconds += dtSeconds;
    const turnRate = (2 * Math.PI) / 8;
    const yaw = runSeconds * turnRate;
    const speed = running ? 6 : 0;
    const radius = 6 / turnRate;
    const facing = { x: Math.cos(yaw), z: -Math.sin(yaw) };
    const jump = index % 200 < 40 && running ? 1.1 * Math.sin(((index % 200) / 40) * Math.PI) : 0;
    const x = radius * Math.sin(yaw);
    const subject = {
      position: { x, y: 0.3 * x + jump, z: radius * (Math.cos(yaw) - 1) },
      velocity: { x: speed * facing.x, y: 0.3 * speed * facing.x, z: speed * facing.z },
      yaw,
      aim: facing,
      grounded: jump === 0,
    };
    return { subject, dtSeconds };
  });
}

function runLap(contender: Contender, frames: readonly Frame[]): void {
  for (let index = 0; index < frames.length; index++) contender.update(frames[index]!);
}

const heapBytes = () => getHeapStatistics().used_heap_size;

export function measureCost(): void {
  const frames = lap();
  const entries = Object.entries({
    follow: rig(['follow']),
    chase: rig(['chase']),
    rigid: rig(['rigid']),
    'whole rig': rig(),
    // These sweeps cost next to nothing, and return whole numbers, which are not boxed.
    'whole rig, sweeping in the open': rig(CAMERA_MODES, () => 1),
    'whole rig, boxed in': rig(CAMERA_MODES, () => 0),
    'whole rig, rising': rig(CAMERA_MODES, (from, to) => (to.y - from.y > 1.2 ? 1 : 0)),
    [REFERENCE]: cameraControls({ promises: true }),
    'camera-controls, no promises': cameraControls({ promises: false }),
  }).map(([name, contender]) => ({ name, contender, nanoseconds: [] as number[], bytes: [] as number[] }));

  // The contenders take turns, so that a busy moment on the machine falls on them all.
  for (let round = -WARM_UP_LAPS; round < ROUNDS; round++) {
    for (const { contender, nanoseconds, bytes } of entries) {
      const bytesBefore = heapBytes();
      const startMs = performance.now();
      runLap(contender, frames);
      const elapsedMs = performance.now() - startMs;
      const grown = heapBytes() - bytesBefore;
      if (round < 0) continue;
      nanoseconds.push((elapsedMs * 1e6) / LAP_FRAMES);
      // A lap in which the heap shrank had a collection, and says nothing.
      if (grown >= 0) bytes.push(grown / LAP_FRAMES);
    }
  }

  const reference = median(entries.find(({ name }) => name === REFERENCE)!.nanoseconds);
  const rows = entries.map(({ name, nanoseconds, bytes }) => [
    name,
    {
      'ns per update': Math.round(median(nanoseconds)),
      [`× ${REFERENCE}`]: Number((median(nanoseconds) / reference).toFixed(2)),
      'bytes per update': Math.round(median(bytes)),
    },
  ]);
  console.log(`Cost, as the median of ${ROUNDS} laps. Target: the whole rig at 1 × ${REFERENCE} or less.`);
  console.table(Object.fromEntries(rows));
}
