import type { EngineGame } from '../game/game.ts';
import { createDoll } from '../paperdoll/index.ts';
import { createIcons } from './icons.ts';
import { InventoryPanel } from './inventory-panel.tsx';
import { createInventoryModel } from './model.ts';
import './styles.ts';

export type Bag = ReturnType<typeof createBag>;

/** The bag's panel, with its doll and icons. It is a download of its own. */
export function createBag(game: EngineGame) {
  const { connection, stage } = game;
  const model = createInventoryModel(game);
  const isAnythingWorn = Object.values(model.slots).some((slots) => slots.length > 0);
  const doll = isAnythingWorn ? createDoll(stage.renderer, connection.data.items) : undefined;
  const icons = createIcons(stage.renderer);

  return {
    refresh: model.refresh,
    /** Call it in each frame while the panel is open. */
    update(dtSeconds: number) {
      model.refresh();
      icons.update();
      doll?.update(dtSeconds);
    },
    Panel: ({ onClose }: { onClose: () => void }) => (
      <InventoryPanel game={game} model={model} doll={doll} icons={icons} onClose={onClose} />
    ),
    dispose() {
      doll?.dispose();
      icons.dispose();
    },
  };
}
