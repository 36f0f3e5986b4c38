import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { World } from '@tidewake/schema';
import type { NavigationMesh } from '@tidewake/sim/internal';
import pLimit from 'p-limit';
import type { BakeJob } from './bake-thread.ts';

/** Bakes one map after another in a worker thread, which lives only while there is work. */
export class BakeQueue {
  private readonly inTurn = pLimit(1);
  private thread: Worker | undefined;

  constructor(private readonly world: World) {}

  /** Never settles if the queue is stopped first. */
  bake(job: BakeJob): Promise<NavigationMesh> {
    return this.inTurn(async () => {
      this.thread ??= new Worker(new URL('./bake-thread.js', import.meta.url), {
        // As clients get it: a feature's config may hold what cannot be cloned.
        workerData: JSON.stringify(this.world),
        execArgv: [],
      });
      try {
        this.thread.postMessage(job, []);
        const [mesh] = await once(this.thread, 'message');
        if (this.inTurn.pendingCount === 0) this.endThread();
        return mesh as NavigationMesh;
      } catch (error) {
        this.endThread();
        throw error;
      }
    });
  }

  stop(): void {
    this.inTurn.clearQueue();
    this.endThread();
  }

  private endThread(): void {
    void this.thread?.terminate();
    this.thread = undefined;
  }
}
