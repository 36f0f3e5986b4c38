import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { collectDefaultMetrics } from 'prom-client';
import { explainListenError, localUrl } from '../cli/index.ts';
import type { Metrics } from './metrics.ts';

/** Metrics have a port of their own, so a tunnel or proxy in front of the game never publishes them. */
export async function serveMetrics({ registry }: Metrics, host: string, port: number) {
  collectDefaultMetrics({ register: registry });
  const app = express().get('/metrics', async (_request, response) => {
    response.type(registry.contentType).send(await registry.metrics());
  });
  const server = createServer(app).listen(port, host);
  await once(server, 'listening').catch((error: unknown) => {
    throw explainListenError(error, host, port, '--metrics-');
  });
  return {
    url: `${localUrl(host, (server.address() as AddressInfo).port)}/metrics`,
    stop(): void {
      server.close().closeAllConnections();
    },
  };
}
