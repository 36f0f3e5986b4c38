import type { Realm } from '@tidewake/server-core';
import { readBeacon, type BeaconRecord } from './records.ts';

/** The beacon as it was a moment ago, read once for all who ask within that moment. */
export class RecentRecord {
  private latest: { record: Promise<BeaconRecord>; askedMs: number } | undefined;

  constructor(
    private readonly storage: Realm['services']['storage'],
    private readonly everyMs: number,
  ) {}

  get(): Promise<BeaconRecord> {
    const nowMs = performance.now();
    // Half as long, so that a lone room never gets its own last answer again.
    if (!this.latest || nowMs - this.latest.askedMs > this.everyMs / 2)
      this.latest = { record: this.storage.transaction(readBeacon), askedMs: nowMs };
    return this.latest.record;
  }
}
