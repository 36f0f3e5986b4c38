import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { lazyPart } from '../game/lazy-part.tsx';

/** Players never download any of this: the file watching loads only under `--dev`. */
export function mount(game: EngineGame): ClientHooks {
  if (!game.connection.data.dev) return {};
  let presses = 0;
  const stopCounting = game.controls.onPress('tuning', () => presses++);

  return lazyPart(import('./tuning.tsx'), ({ startTuning }) => {
    stopCounting();
    return startTuning(game, { open: presses % 2 === 1 });
  });
}
