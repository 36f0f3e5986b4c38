import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { createRandom } from '@tidewake/sim';
import { sleep } from './until.ts';

/** How bad a link is. */
export interface LinkConditions {
  /** Half of it is added in each direction. */
  roundTripMs: number;
  /** A round trip varies by up to this much either way. */
  jitterMs: number;
}

/** A running proxy from `startLink`, which a test can slow, stall, cut and stop. */
export type Link = Awaited<ReturnType<typeof startLink>>;

interface Lane {
  delayMs: () => number;
  stalledUntilMs: () => number;
  count: (bytes: number) => void;
}

/** Carries one direction of a connection. As in TCP, a late chunk holds up those behind it, and the end too. */
function carry(from: Socket, to: Socket, lane: Lane): void {
  const queue: { dueMs: number; chunk?: Buffer }[] = [];
  let timer: NodeJS.Timeout | undefined;

  function deliver(): void {
    timer = undefined;
    for (let next = queue[0]; next && !to.destroyed; next = queue[0]) {
      const waitMs = Math.max(next.dueMs, lane.stalledUntilMs()) - performance.now();
      if (waitMs > 0) {
        timer = setTimeout(deliver, Math.ceil(waitMs));
        return;
      }
      queue.shift();
      if (next.chunk) to.write(next.chunk);
      else to.destroySoon();
    }
  }

  function enqueue(chunk?: Buffer): void {
    lane.count(chunk?.length ?? 0);
    queue.push({ dueMs: performance.now() + lane.delayMs(), chunk });
    if (!timer) deliver();
  }

  from.on('data', enqueue).on('close', () => enqueue());
  // A reset is followed by 'close', which the other side hears of in its turn.
  from.on('error', () => {});
  to.on('close', () => clearTimeout(timer));
}

/** A bad network on loopback: a TCP proxy to the server at `url`. Connect to the link's own `url`. */
export async function startLink({
  url,
  seed = 1,
  ...initial
}: { url: string; seed?: number } & Partial<LinkConditions>) {
  const target = new URL(url);
  const conditions: LinkConditions = { roundTripMs: 0, jitterMs: 0, ...initial };
  const sockets = new Set<Socket>();
  const bytes = { toServer: 0, toClient: 0 };
  let stalledUntilMs = 0;
  let down = false;
  let laneCount = 0;

  function lane(direction: keyof typeof bytes): Lane {
    const random = createRandom(seed * 1000 + laneCount++);
    return {
      delayMs: () => (conditions.roundTripMs + (random() * 2 - 1) * conditions.jitterMs) / 2,
      stalledUntilMs: () => stalledUntilMs,
      count: (length) => (bytes[direction] += length),
    };
  }

  const proxy = createServer({ noDelay: true }, (client) => {
    if (down) {
      client.destroy();
      return;
    }
    const server = connect({ host: target.hostname, port: Number(target.port), noDelay: true });
    for (const socket of [client, server]) sockets.add(socket.on('close', () => sockets.delete(socket)));
    carry(client, server, lane('toServer'));
    carry(server, client, lane('toClient'));
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const { port } = proxy.address() as AddressInfo;

  /** Breaks every open connection, and loses what was on its way. New ones work. */
  function cut(): void {
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: `http://127.0.0.1:${port}`,
    port,
    bytes,
    cut,
    set(changes: Partial<LinkConditions>): void {
      Object.assign(conditions, changes);
    },
    /** Holds everything, both ways, then lets it through in a burst. Resolves at the end of the stall. */
    async stall(durationMs: number): Promise<void> {
      stalledUntilMs = performance.now() + durationMs;
      await sleep(durationMs);
    },
    /** Cuts, and drops new connections too, until the returned function is called. */
    unplug(): () => void {
      down = true;
      cut();
      return () => (down = false);
    },
    async stop(): Promise<void> {
      cut();
      await new Promise((resolve) => proxy.close(resolve));
    },
  };
}
