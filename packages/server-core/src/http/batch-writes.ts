import type { Writable } from 'node:stream';

const uncorks: (() => void)[] = [];

function flush(): void {
  for (const uncork of uncorks.splice(0)) uncork();
}

/**
 * Holds what is written to a game socket until the code that is running returns, which in a tick is after the last room.
 * A client's messages then share a packet, and the kernel does not push the game out of the processor's caches between
 * one write and the next. `ws` corks a socket for each message, so this need only put off the uncorking.
 */
export function batchWrites(socket: Writable): void {
  const uncork = socket.uncork.bind(socket);
  socket.uncork = () => {
    if (uncorks.push(uncork) === 1) process.nextTick(flush);
  };
}
