// The worker thread that bakes navigation. It answers each job with a mesh.
import { parentPort, workerData } from 'node:worker_threads';
import type { World } from '@tidewake/schema';
import { decodeMap } from '@tidewake/schema/internal';
import { createMap } from '@tidewake/sim/internal';
import { createBaker } from './baker.ts';

export interface BakeJob {
  mapFile: Uint8Array;
  floorsKey: string;
}

const world = JSON.parse(workerData as string) as World;
const bake = createBaker(world);

parentPort!.on('message', ({ mapFile, floorsKey }: BakeJob) =>
  parentPort!.postMessage(bake(createMap(decodeMap(mapFile), world), floorsKey)),
);
