import { STATUS_CODES } from 'node:http';
import { join } from 'node:path';
import express, { type ErrorRequestHandler, type Express, type Router } from 'express';
import type { ServerOptions } from '../cli/index.ts';
import type { LoadedData } from '../data/index.ts';
import type { Log } from '../observe/index.ts';
import { compress, precompressed } from './compress.ts';
import { dataRoutes } from './data-routes.ts';
import { pageRoute } from './page-route.ts';
import { securityHeaders } from './security-headers.ts';

export interface AppParts {
  options: ServerOptions;
  log: Log;
  clientFolder: string;
  currentData: () => LoadedData;
  isOpen: () => boolean;
  /** Whether a player could join now. */
  isReady: () => Promise<boolean>;
  devRoutes?: Router;
}

/** Express's own handler would show the player a stack. */
function answerErrors(log: Log): ErrorRequestHandler {
  return (error: { status?: number }, request, response, _next) => {
    const status = error.status ?? 500;
    if (status >= 500) log.error({ err: error, path: request.path }, 'a request failed');
    if (response.headersSent) response.destroy();
    else response.status(status).type('text').send(STATUS_CODES[status]);
  };
}

/** Everything on the game's port but matchmaking and the socket. */
export function createApp({
  options,
  log,
  clientFolder,
  currentData,
  isOpen,
  isReady,
  devRoutes,
}: AppParts): Express {
  const app = express().disable('x-powered-by');
  app.use(securityHeaders(options));

  app.get('/healthz', (_request, response) => {
    response.set('Cache-Control', 'no-store').sendStatus(isOpen() ? 200 : 503);
  });
  // Apart, since a server is restarted when its health check fails, and play goes on through a database's outage.
  app.get('/readyz', async (_request, response) => {
    response.set('Cache-Control', 'no-store').sendStatus(isOpen() && (await isReady()) ? 200 : 503);
  });
  if (devRoutes) app.use('/dev', devRoutes);

  app.use(compress());
  app.use('/data', dataRoutes(options, currentData));
  // Vite puts a hash of the content in each of these names.
  const [assets, forGood] = [join(clientFolder, 'assets'), { immutable: true, maxAge: '1y' }];
  app.use('/assets', precompressed(assets, forGood), express.static(assets, { ...forGood, redirect: false }));
  app.get(['/', '/index.html'], pageRoute(clientFolder, currentData));
  app.use(
    express.static(clientFolder, {
      redirect: false,
      setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
    }),
  );
  app.get('/', (_request, response) => {
    response.status(503).type('text').send('The client is not built. Run: npm run build');
  });

  app.use((_request, response) => response.sendStatus(404));
  app.use(answerErrors(log));
  return app;
}
