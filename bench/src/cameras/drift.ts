import type { Vec3 } from '@tidewake/camera-core';
import { cameraControls, rig, threeDamp, type Contender } from './contenders.ts';

const RATES_HZ = [10, 30, 144, 240];
const RUN_SPEED = 6;
const RUN_SECONDS = 1.5;
const TOTAL_SECONDS = 4;

const CONTENDERS: Record<string, () => Contender> = {
  follow: () => rig(['follow']),
  chase: () => rig(['chase']),
  rigid: () => rig(['rigid']),
  'camera-controls': () => cameraControls({ promises: true }),
  'MathUtils.damp': threeDamp,
};

/** The camera after each frame, as a hero waits, runs and stops. */
function pathAt(hertz: number, startSeconds: number, contender: Contender): Vec3[] {
  return Array.from({ length: TOTAL_SECONDS * hertz + 1 }, (_, frame) => {
    const sinceStart = frame / hertz - startSeconds;
    const running = sinceStart > 0 && sinceStart <= RUN_SECONDS;
    const subject = {
      position: { x: RUN_SPEED * Math.min(RUN_SECONDS, Math.max(0, sinceStart)), y: 0, z: 0 },
      velocity: { x: running ? RUN_SPEED : 0, y: 0, z: 0 },
      yaw: 0,
      aim: { x: 0, z: 0 },
      grounded: true,
    };
    contender.update({ subject, dtSeconds: 1 / hertz });
    const { x, y, z } = contender.position();
    return { x, y, z };
  });
}

/** The largest distance from the 60 Hz path, over every moment at which both rates have a frame. */
function drift(hertz: number, startSeconds: number, create: () => Contender): number {
  const reference = pathAt(60, startSeconds, create());
  const distances = pathAt(hertz, startSeconds, create()).map(({ x, y, z }, frame) => {
    const same = reference[(frame * 60) / hertz];
    return same ? Math.hypot(x - same.x, y - same.y, z - same.z) : 0;
  });
  return Math.max(...distances);
}

function printTable(title: string, startsAt: (hertz: number) => number): void {
  const rows = Object.entries(CONTENDERS).map(([name, create]) => {
    const cells = RATES_HZ.map((hertz) => [
      `${hertz} Hz`,
      Number(drift(hertz, startsAt(hertz), create).toFixed(4)),
    ]);
    return [name, Object.fromEntries(cells)];
  });
  console.log(title);
  console.table(Object.fromEntries(rows));
}

export function measureDrift(): void {
  printTable(
    'Drift from the 60 Hz path in units, starting and stopping on a frame. Target: 0.02.',
    () => 0.5,
  );
  printTable(
    'The same, starting and stopping halfway through a frame. Target: 0.05.',
    (hertz) => 0.5 + 0.5 / hertz,
  );
}
