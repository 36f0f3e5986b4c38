import { signal } from '@preact/signals';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { createDoll } from '../paperdoll/index.ts';
import { Corner, Glyph } from '../ui/index.ts';
import { createIcons } from './icons.ts';
import { InventoryPanel } from './inventory-panel.tsx';
import { createInventoryModel } from './model.ts';

const BAG = '...###... ..#...#.. .#######. ######### ######### ....#.... ###.#.### ###...### .#######.';

export function mount(game: EngineGame): ClientHooks {
  const { connection, controls, stage } = game;
  const model = createInventoryModel(game);
  const doll = createDoll(stage.renderer, connection.data.items);
  const icons = createIcons(stage.renderer);
  const open = signal(false);

  function toggle() {
    model.refresh();
    open.value = !open.value && !controls.held.value;
  }
  controls.onPress('inventory', toggle);

  return {
    update({ dtSeconds }) {
      if (!open.value) return;
      model.refresh();
      icons.update();
      doll.update(dtSeconds);
    },
    Hud: () => (
      <>
        <Corner at="top-right" order={10}>
          <button type="button" class="plaque" aria-label="Bag" onClick={toggle}>
            <Glyph picture={BAG} />
            Bag
            {controls.device.value !== 'touch' && <kbd>{controls.label('inventory')}</kbd>}
          </button>
        </Corner>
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
      doll.dispose();
      icons.dispose();
    },
  };
}
