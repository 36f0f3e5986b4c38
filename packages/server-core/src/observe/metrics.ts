import type { Socket } from 'node:net';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

type CountedSocket = Pick<Socket, 'bytesRead' | 'bytesWritten'> & {
  once(event: 'close', listener: () => void): unknown;
};

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics() {
  const registry = new Registry();
  const registers = [registry];
  const openSockets = new Set<CountedSocket>();
  const closedTotals = { bytesRead: 0, bytesWritten: 0 };

  // Node counts each socket's bytes anyway, so adding them up at a scrape costs the tick nothing.
  const byteCounter = (name: string, help: string, field: keyof typeof closedTotals) =>
    new Counter({
      name,
      help,
      registers,
      collect() {
        this.reset();
        this.inc([...openSockets].reduce((sum, socket) => sum + socket[field], closedTotals[field]));
      },
    });

  return {
    registry,
    players: new Gauge({ name: 'tidewake_players', help: 'Heroes on this process', registers }),
    rooms: new Gauge({ name: 'tidewake_islands', help: 'Rooms open on this process', registers }),
    tickSeconds: new Histogram({
      name: 'tidewake_tick_seconds',
      help: 'Time spent in one tick of one room',
      buckets: [0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.033, 0.066, 0.25],
      registers,
    }),
    snaps: new Counter({
      name: 'tidewake_snaps_total',
      help: 'Heroes moved in one cut',
      labelNames: ['reason'],
      registers,
    }),
    sentBytes: byteCounter('tidewake_sent_bytes_total', 'Bytes sent on game sockets', 'bytesWritten'),
    receivedBytes: byteCounter('tidewake_received_bytes_total', 'Bytes read from game sockets', 'bytesRead'),

    /** Counts a game socket's traffic from now on. Call it once, at the upgrade. */
    watchSocket(socket: CountedSocket): void {
      openSockets.add(socket);
      socket.once('close', () => {
        openSockets.delete(socket);
        closedTotals.bytesRead += socket.bytesRead;
        closedTotals.bytesWritten += socket.bytesWritten;
      });
    },
  };
}
