import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { lazyPart } from '../game/lazy-part.tsx';

/** Under `--dev`: the fitting view, and models that follow their files. Players download none of it. */
export function mount(game: EngineGame): ClientHooks {
  if (!game.connection.data.dev) return {};
  return lazyPart(import('./fitting.tsx'), ({ createFitting }) => createFitting(game));
}
