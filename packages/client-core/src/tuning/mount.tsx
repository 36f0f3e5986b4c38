import { signal } from '@preact/signals';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';

/** Players never download any of this: the file watching loads only under `--dev`. */
export function mount(game: EngineGame): ClientHooks {
  if (!game.connection.data.dev) return {};
  const loaded = signal<ClientHooks | undefined>(undefined);
  let disposed = false;
  let presses = 0;
  const stopCounting = game.controls.onPress('tuning', () => presses++);

  void import('./tuning.tsx').then(({ startTuning }) => {
    stopCounting();
    if (!disposed) loaded.value = startTuning(game, { open: presses % 2 === 1 });
  });

  return {
    update: (frame) => loaded.peek()?.update?.(frame),
    Hud() {
      const Loaded = loaded.value?.Hud;
      return Loaded ? <Loaded /> : null;
    },
    dispose() {
      disposed = true;
      loaded.peek()?.dispose?.();
    },
  };
}
