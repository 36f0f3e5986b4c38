import type { Room } from '@colyseus/sdk';

/** Holds back one room's traffic, half of the round trip each way. The library's own delay is for a whole server. */
export function addLatency({ connection }: Room, roundTripMs: () => number): void {
  const send = connection.send.bind(connection);
  const receive = connection.events.onmessage;
  const outbound = delayLine(roundTripMs);
  const inbound = delayLine(roundTripMs);

  connection.send = (data) => {
    // The SDK writes its next message over this one.
    const copy = new Uint8Array(data);
    outbound(() => connection.isOpen && send(copy));
  };
  connection.events.onmessage = (event: unknown) => inbound(() => connection.isOpen && receive?.(event));
}

/** Runs tasks late and in order, even when the delay is shortened in between. */
function delayLine(roundTripMs: () => number): (task: () => unknown) => void {
  const waiting: (() => unknown)[] = [];
  return (task) => {
    if (roundTripMs() <= 0 && waiting.length === 0) return void task();
    waiting.push(task);
    setTimeout(() => waiting.shift()?.(), roundTripMs() / 2);
  };
}
