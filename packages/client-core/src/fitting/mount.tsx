import { signal } from '@preact/signals';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';

/** Under `--dev`: the fitting view, and models that follow their files. Players download none of it. */
export function mount(game: EngineGame): ClientHooks {
  if (!game.connection.data.dev) return {};
  const fitting = signal<Required<Omit<ClientHooks, 'enterMap'>>>();
  let disposed = false;
  void import('./fitting.tsx').then(({ createFitting }) => {
    if (!disposed) fitting.value = createFitting(game);
  });

  return {
    update: (frame) => fitting.peek()?.update(frame),
    Hud() {
      const Hud = fitting.value?.Hud;
      return Hud ? <Hud /> : null;
    },
    dispose() {
      disposed = true;
      fitting.peek()?.dispose();
    },
  };
}
