import { bundleFrames, ticksPerPatch } from '@tidewake/schema/internal';
import type { GameRoom } from '../room.ts';

/** Sends routine inputs together, as often as patches come. A packet costs the server far more than the step that it carries. */
export class Outbox {
  private readonly held: Uint8Array[] = [];
  private readonly send: (data: Uint8Array) => void;
  private holding = false;

  constructor(private readonly room: GameRoom) {
    const { connection } = room;
    this.send = connection.send.bind(connection);
    connection.send = (data) => {
      // The SDK writes its next message over this one.
      if (this.holding) return void this.held.push(new Uint8Array(data));
      this.flush(true);
      this.send(data);
    };
  }

  /** Keeps back whatever `write` sends. */
  hold(write: () => void): void {
    this.holding = true;
    write();
    this.holding = false;
  }

  /** Sends what is held, if it is urgent or fills a packet. */
  flush(urgent: boolean): void {
    if (this.held.length < (urgent ? 1 : ticksPerPatch(this.room.state))) return;
    const bundle = bundleFrames(this.held.splice(0));
    if (this.room.connection.isOpen) this.send(bundle);
  }
}
