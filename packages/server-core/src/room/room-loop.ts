import type { Room } from '@colyseus/core';
import { TICK_HZ } from '@tidewake/schema';
import { EMPTY_ROOM_SECONDS, ticksPerPatch } from '@tidewake/schema/internal';
import { stampNextPatch } from '../colyseus/index.ts';
import type { EngineRealm } from '../realm/realm.ts';
import type { Roster } from '../roster/roster.ts';
import type { RequestQueue } from './request-queue.ts';
import type { Ticked } from './ticker.ts';

const SAVE_EVERY_TICKS = 3 * TICK_HZ;

/** What a room does in each tick. V8 keeps a Colyseus room as a hash table, so this reads few of its fields. */
export class RoomLoop implements Ticked {
  private readonly clock: Room['clock'];
  private emptyTicks = 0;
  private ticksSincePatch = 0;
  /** What this tick has taken so far. */
  private tickMs = 0;

  constructor(
    private readonly room: Room,
    private readonly realm: EngineRealm,
    private readonly roster: Roster,
    private readonly requestQueue: RequestQueue,
  ) {
    this.clock = room.clock;
  }

  step(processTick: number): void {
    this.timed(() => {
      const { realm } = this;
      // Every room saves in the same tick, and so they share one transaction.
      if (processTick % SAVE_EVERY_TICKS === 0) void this.roster.saveEveryone();
      this.clock.tick();
      realm.advance();
      realm.systems.tick(realm.players);
      this.closeIfLongEmpty();
      this.requestQueue.startDue();
      this.ticksSincePatch++;
    });
  }

  publish(): void {
    const { state, services } = this.realm;
    if (this.ticksSincePatch >= ticksPerPatch(state)) this.timed(() => this.sendPatch());
    services.metrics.tickSeconds.observe(this.tickMs / 1000);
    this.tickMs = 0;
  }

  private timed(work: () => void): void {
    const startMs = performance.now();
    this.realm.services.faults.run(undefined, work);
    this.tickMs += performance.now() - startMs;
  }

  /** Colyseus does the closing, since it knows of the seats that are reserved for joins under way. */
  private closeIfLongEmpty(): void {
    const isEmpty = this.realm.players.size === 0 && this.room.clients.length === 0;
    if (!isEmpty && this.emptyTicks === 0) return;
    this.emptyTicks = isEmpty ? this.emptyTicks + 1 : 0;
    this.room.autoDispose = this.emptyTicks > EMPTY_ROOM_SECONDS * TICK_HZ;
  }

  private sendPatch(): void {
    const { room, realm } = this;
    this.ticksSincePatch = 0;
    realm.systems.call('publish');
    realm.history.record(realm.nowMs);
    stampNextPatch(room, realm.nowMs);
    room.broadcastPatch();
    realm.patchSent();
  }
}
