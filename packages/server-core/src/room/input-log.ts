import type { Client, Room } from '@colyseus/core';
import { isBundle, unbundleFrames } from '@tidewake/schema';
import { interceptFrames, isInputFrame, type Decode } from '../colyseus/index.ts';

type Packet = readonly [client: Client, bytes: Buffer];

/**
 * Keeps the packets of inputs that come to a room, by the tick in which each came. A tick that is run late then finds
 * just the inputs that it would have found on time. Other messages go straight through.
 */
export class InputLog {
  private readonly decode: Decode;
  private arriving: Packet[] = [];
  private readonly ticks: Packet[][] = [];

  constructor(room: Room, onPacket: () => void) {
    this.decode = interceptFrames(room, (client, bytes) => {
      onPacket();
      if (isBundle(bytes) || isInputFrame(bytes)) this.arriving.push([client, bytes]);
      else this.decode(client, bytes);
    });
  }

  /** Those that have ended, and have not been replayed. */
  get tickCount(): number {
    return this.ticks.length;
  }

  endTick(): void {
    this.ticks.push(this.arriving);
    this.arriving = [];
  }

  /** Puts the inputs of the oldest tick in their heroes' queues. */
  replayTick(): void {
    for (const [client, bytes] of this.ticks.shift() ?? [])
      for (const frame of unbundleFrames(bytes)) this.decode(client, frame);
  }
}
