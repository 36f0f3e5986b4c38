import { signal } from '@preact/signals';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { createBagButton } from '../hud/bag-button.tsx';
import { createDoll } from '../paperdoll/index.ts';
import { createIcons } from './icons.ts';
import { InventoryPanel } from './inventory-panel.tsx';
import { createInventoryModel } from './model.ts';

export function mount(game: EngineGame): ClientHooks {
  const { connection, controls, stage } = game;
  if (connection.items.size === 0) return {};
  const model = createInventoryModel(game);
  const isAnythingWorn = Object.values(model.slots).some((slots) => slots.length > 0);
  const doll = isAnythingWorn ? createDoll(stage.renderer, connection.data.items) : undefined;
  const icons = createIcons(stage.renderer);
  const open = signal(false);

  function toggle() {
    model.refresh();
    open.value = !open.value && !controls.held.value;
  }
  controls.onPress('inventory', toggle);
  const BagButton = createBagButton(game, toggle);

  return {
    update({ dtSeconds }) {
      if (!open.value) return;
      model.refresh();
      icons.update();
      doll?.update(dtSeconds);
    },
    Hud: () => (
      <>
        <BagButton />
        {open.value && (
          <InventoryPanel
            game={game}
            model={model}
            doll={doll}
            icons={icons}
            onClose={() => (open.value = false)}
          />
        )}
      </>
    ),
    dispose() {
      doll?.dispose();
      icons.dispose();
    },
  };
}
