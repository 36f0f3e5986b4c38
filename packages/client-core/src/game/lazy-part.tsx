import { signal } from '@preact/signals';
import type { ClientHooks } from './define-client.ts';

/** Stands in for a part whose code is downloading, and starts it on arrival unless the game has ended. */
export function lazyPart<Code>(loading: Promise<Code>, start: (code: Code) => ClientHooks): ClientHooks {
  const part = signal<ClientHooks>();
  let disposed = false;
  void loading.then((code) => {
    if (!disposed) part.value = start(code);
  });

  return {
    update: (frame) => part.peek()?.update?.(frame),
    Hud() {
      const Hud = part.value?.Hud;
      return Hud ? <Hud /> : null;
    },
    dispose() {
      disposed = true;
      part.peek()?.dispose?.();
    },
  };
}
