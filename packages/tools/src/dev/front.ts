import { createServer as createHttpServer } from 'node:http';
import { join } from 'node:path';
import { createLogger, createServer as createVite, type ProxyOptions } from 'vite';
import { clientConfig } from '../build/client-config.ts';
import { ROOT } from '../project.ts';
import type { GameProcess } from './game-process.ts';

const GAME_PATHS = '^/(matchmake/|play/|data/|dev/|healthz|readyz)';

/** What the browser talks to: Vite, which passes the game's own paths on to its server. */
export async function createFront(game: GameProcess) {
  // A page that has just been reloaded waits for a restarting server, and does not fail.
  const http = createHttpServer((request, response) => {
    void game.ready.then(() => vite.middlewares(request, response));
  });

  const toGame: ProxyOptions = {
    target: `http://127.0.0.1:${game.port}`,
    ws: true,
    xfwd: true,
    // Without this, a page would go on waiting on the event stream of a server that has gone.
    configure: (proxy) =>
      proxy.on('proxyRes', (answer, _request, response) =>
        answer.on('close', () => answer.complete || response.destroy()),
      ),
  };

  // Every restart breaks the proxy's connections, and Vite would print a stack for each.
  const logger = createLogger('info', { allowClearScreen: false });
  const logError = logger.error;
  logger.error = (message, options) => {
    if (!/proxy (socket )?error/.test(message)) logError(message, options);
  };

  const vite = await createVite({
    ...clientConfig(),
    customLogger: logger,
    server: {
      middlewareMode: { server: http },
      ws: { server: http },
      cors: false,
      // By default Vite serves any file in the project, the database and the features' server parts among them.
      fs: {
        allow: ['apps/client', 'game', 'packages', 'node_modules'].map((folder) => join(ROOT, folder)),
        deny: ['.env', '.env.*', '*.{crt,pem}', '**/.git/**', '**/game/features/*/{server.ts,server/**}'],
      },
      proxy: { [GAME_PATHS]: toGame },
    },
  });
  return { http, vite };
}
