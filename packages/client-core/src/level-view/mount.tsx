import { signal } from '@preact/signals';
import { rulesOfMap } from '@tidewake/schema';
import type { ClientHooks } from '../game/define-client.ts';
import type { Game } from '../game/game.ts';
import type { Terrain } from '../terrain/index.ts';
import type { LevelView } from './level-view.tsx';

/** Under `--dev`: the level view, which a key opens. Players download none of it. */
export function mount(game: Game): ClientHooks {
  if (!game.connection.data.dev) return {};
  const view = signal<LevelView>();
  let shown: Terrain | undefined;

  function close(): void {
    view.peek()?.dispose();
    view.value = undefined;
  }

  async function toggle(): Promise<void> {
    const { createLevelView } = await import('./level-view.tsx');
    if (view.peek() || !shown) return close();
    view.value = createLevelView(game, shown, rulesOfMap(game.connection.data.world, shown.island.id), close);
  }
  game.controls.onPress('levelView', () => void toggle());

  return {
    enterMap(terrain) {
      shown = terrain;
      return {
        update: () => view.peek()?.update(),
        dispose() {
          shown = undefined;
          close();
        },
      };
    },
    Hud() {
      const Hud = view.value?.Hud;
      return Hud ? <Hud /> : null;
    },
  };
}
