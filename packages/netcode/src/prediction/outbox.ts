import { bundleFrames } from '@tidewake/schema';
import type { IslandRoom } from '../link/doorway.ts';

/** Sends routine inputs two to a packet. A packet costs the server far more than the step that it carries. */
export class Outbox {
  private readonly held: Uint8Array[] = [];
  private readonly send: (data: Uint8Array) => void;
  private holding = false;

  constructor(private readonly connection: IslandRoom['connection']) {
    this.send = connection.send.bind(connection);
    connection.send = (data) => {
      // The SDK writes its next message over this one.
      if (this.holding) return void this.held.push(new Uint8Array(data));
      this.flush();
      this.send(data);
    };
  }

  /** Keeps back whatever `write` sends. */
  hold(write: () => void): void {
    this.holding = true;
    write();
    this.holding = false;
  }

  /** Sends what is held, if there is that much of it. */
  flush(atLeast = 1): void {
    if (this.held.length < atLeast) return;
    const bundle = bundleFrames(this.held.splice(0));
    if (this.connection.isOpen) this.send(bundle);
  }
}
