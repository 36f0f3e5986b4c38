import type { Client, InputAPI } from '@colyseus/core';
import { BANKED_STEPS } from '@tidewake/schema/internal';

interface HeldRequest {
  client: Client;
  /** How many inputs the client had sent before it. */
  inputCount: number;
  ticksLeft: number;
  start: () => void;
}

/**
 * Keeps a request from overtaking the inputs that its client sent before it. Inputs wait in a queue for their ticks,
 * so a player who walks up to a chest and opens it would otherwise be judged from a few steps away.
 */
export class RequestQueue {
  private held: HeldRequest[] = [];

  constructor(private readonly inputs: Pick<InputAPI<unknown>, 'get'>) {}

  /** Calls `start`, which must not throw, once the client's waiting inputs have been stepped. With none, that is at once. */
  add(client: Client, start: () => void): void {
    const { size, consumedCount } = this.inputs.get(client.sessionId);
    if (size === 0) start();
    // A hero in play clears any queue within this many ticks, so only a client without one waits them out.
    else this.held.push({ client, inputCount: consumedCount + size, ticksLeft: BANKED_STEPS, start });
  }

  /** Call after each tick. */
  startDue(): void {
    if (this.held.length === 0) return;
    for (const request of this.held) request.ticksLeft--;
    this.startEach(
      ({ client, inputCount, ticksLeft }) =>
        ticksLeft === 0 || this.inputs.get(client.sessionId).consumedCount >= inputCount,
    );
  }

  /** Call when a connection ends. Its inputs will never be stepped, but its requests still count. */
  startAllOf(client: Client): void {
    this.startEach((request) => request.client === client);
  }

  private startEach(isDue: (request: HeldRequest) => boolean): void {
    const due = this.held.filter(isDue);
    this.held = this.held.filter((request) => !isDue(request));
    for (const { start } of due) start();
  }
}
