import type { Ticker } from './ticker.ts';

/** The most that anything else which the process does, such as answering a ping, is held up each time. */
const LONGEST_NAP_MS = 16;
/** Left before each tick to read what came during the nap. */
const READING_MS = 2;
/** With fewer packets than this in a tick, a nap would seldom gather two. */
const LEAST_PACKETS_PER_TICK = 10;

/**
 * Has a busy process read its sockets a few times a tick, and not once for each packet: interrupt coalescing. Waking
 * from sleep with cold caches costs more than the packet does, and an input waits for the next tick either way.
 * Node cannot be told to leave its sockets alone for a while, so the thread naps, which uses no CPU.
 */
export class ReadBatching {
  private readonly neverSet = new Int32Array(new SharedArrayBuffer(4));
  private packets = { thisTick: 0, lastTick: 0, tick: 0 };
  private isNapDue = false;

  /** @param isWaiting whether the process is in an exchange of many turns, such as a transaction or a download, each of which a nap would hold up */
  constructor(
    private readonly ticker: Ticker,
    private readonly isWaiting: () => boolean,
  ) {}

  /** Call for each packet. */
  heard(): void {
    const { packets, ticker } = this;
    if (packets.tick !== ticker.tick)
      this.packets = { thisTick: 0, lastTick: packets.thisTick, tick: ticker.tick };
    this.packets.thisTick++;
    if (this.isNapDue || this.packets.lastTick < LEAST_PACKETS_PER_TICK) return;
    this.isNapDue = true;
    // After every socket that is ready has been read.
    setImmediate(() => this.nap());
  }

  private nap(): void {
    this.isNapDue = false;
    const napMs = Math.min(LONGEST_NAP_MS, this.ticker.dueMs - performance.now() - READING_MS);
    if (napMs > 0 && !this.isWaiting()) Atomics.wait(this.neverSet, 0, 0, napMs);
  }
}
