import type { Room } from '@colyseus/core';
import { TICK_HZ } from '@tidewake/schema';
import { EMPTY_ROOM_SECONDS, ticksPerPatch } from '@tidewake/schema/internal';
import { stampNextPatch } from '../colyseus/index.ts';
import type { EngineRealm } from '../realm/realm.ts';
import type { Roster } from '../roster/roster.ts';
import type { RequestQueue } from './request-queue.ts';

const SAVE_EVERY_TICKS = 3 * TICK_HZ;

/** What a room does in each tick. V8 keeps a Colyseus room as a hash table, so this reads few of its fields. */
export class RoomLoop {
  private emptyTicks = 0;
  private ticksSincePatch = 0;

  constructor(
    private readonly room: Room,
    private readonly realm: EngineRealm,
    private readonly roster: Roster,
    private readonly requestQueue: RequestQueue,
  ) {}

  tick(processTick: number): void {
    const { realm } = this;
    const startMs = performance.now();
    // Every room saves in the same tick, and so they share one transaction.
    if (processTick % SAVE_EVERY_TICKS === 0) void this.roster.saveEveryone();
    this.room.clock.tick();
    realm.advance();
    realm.systems.tick(realm.players);
    this.closeIfLongEmpty();
    this.requestQueue.startDue();
    if (++this.ticksSincePatch >= ticksPerPatch(realm.state)) this.publish();
    realm.services.metrics.tickSeconds.observe((performance.now() - startMs) / 1000);
  }

  /** Colyseus does the closing, since it knows of the seats that are reserved for joins under way. */
  private closeIfLongEmpty(): void {
    const isEmpty = this.realm.players.size === 0 && this.room.clients.length === 0;
    if (!isEmpty && this.emptyTicks === 0) return;
    this.emptyTicks = isEmpty ? this.emptyTicks + 1 : 0;
    this.room.autoDispose = this.emptyTicks > EMPTY_ROOM_SECONDS * TICK_HZ;
  }

  private publish(): void {
    const { room, realm } = this;
    this.ticksSincePatch = 0;
    realm.systems.call('publish');
    realm.history.record(realm.nowMs);
    stampNextPatch(room, realm.nowMs);
    room.broadcastPatch();
    realm.patchSent();
  }
}
