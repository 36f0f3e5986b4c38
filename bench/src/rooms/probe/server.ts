import { createHistogram, type RecordableHistogram } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { getHeapCodeStatistics } from 'node:v8';
import { STEP_MS } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { closeWhenEmptyRequest, lapRequest, memoryRequest, probe } from './shared.ts';

let roomsInMemory = 0;
const collected = new FinalizationRegistry(() => roomsInMemory--);

/** Times the gaps between one room's ticks. The histogram is outside the heap, and so is not taken for a leak. */
class Lap {
  readonly gapsNs: RecordableHistogram = createHistogram();
  private readonly startMs = performance.now();
  private readonly startCpu = process.cpuUsage();

  end() {
    const lateMs = (gapNs: number) => Math.max(0, gapNs / 1e6 - STEP_MS);
    const { user, system } = process.cpuUsage(this.startCpu);
    return {
      longestMs: lateMs(this.gapsNs.max),
      p99Ms: lateMs(this.gapsNs.percentile(99)),
      cpuMs: (user + system) / 1000,
      seconds: (performance.now() - this.startMs) / 1000,
    };
  }
}

async function measureMemory() {
  // Buffers and finalizers are seen to after a collection, and what they free waits for the next.
  for (let pass = 0; pass < 3; pass++) {
    gc!();
    await sleep(50);
  }
  const { heapUsed, external } = process.memoryUsage();
  // V8 goes on optimizing for thousands of rooms, and that code is no room's.
  const code = getHeapCodeStatistics();
  const codeBytes = code.code_and_metadata_size + code.bytecode_and_metadata_size;
  return { heapBytes: heapUsed - codeBytes, codeBytes, externalBytes: external, rooms: roomsInMemory };
}

export default defineServer(probe, {
  setup(realm) {
    let lap: Lap | undefined;
    let closesWhenEmpty = false;
    roomsInMemory++;
    collected.register(realm, undefined);

    realm.answer(lapRequest, () => {
      const result = (lap ?? new Lap()).end();
      lap = new Lap();
      return result;
    });
    realm.answer(memoryRequest, measureMemory);
    realm.answer(closeWhenEmptyRequest, () => void (closesWhenEmpty = true));

    return {
      tick() {
        lap?.gapsNs.recordDelta();
        if (closesWhenEmpty && realm.players.size === 0) realm.room.close();
      },
    };
  },
});
