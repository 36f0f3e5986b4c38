import { signal } from '@preact/signals';
import { rulesOfMap, type MarkerKeys } from '@tidewake/schema/internal';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import type { EngineTerrain } from '../terrain/terrain.ts';
import { errorText, toast } from '../ui/index.ts';
import type { LevelDraft } from './level-draft.ts';
import type { LevelView } from './level-view.tsx';

/** Under `--dev`: the level view, which a key opens. Players download none of it. */
export function mount(game: EngineGame): ClientHooks {
  const { data } = game.connection;
  if (!data.dev) return {};
  const view = signal<LevelView>();
  /** By map. A draft outlasts the view, and a walk through a door. */
  const drafts = new Map<string, Promise<LevelDraft>>();
  let shown: EngineTerrain | undefined;

  function draftOf({ island: { id } }: EngineTerrain): Promise<LevelDraft> {
    const load = async () =>
      new (await import('./level-draft.ts')).LevelDraft(id, rulesOfMap(data.world, id));
    if (!drafts.has(id)) drafts.set(id, load());
    return drafts.get(id)!;
  }

  async function remindOfDraft(terrain: EngineTerrain): Promise<void> {
    if (!(await draftOf(terrain)).isSaved) toast('The level view still has your unsaved changes.');
  }

  function close(): void {
    if (view.peek() && shown) void remindOfDraft(shown);
    view.peek()?.dispose();
    view.value = undefined;
  }

  async function toggle(): Promise<void> {
    const terrain = shown;
    if (view.peek() || !terrain) return close();
    const [{ createLevelView }, draft, markerKeys] = await Promise.all([
      import('./level-view.tsx'),
      draftOf(terrain),
      fetch('dev/markers').then((response): Promise<MarkerKeys> => response.json()),
    ]);
    if (view.peek() || shown !== terrain) return close();
    view.value = createLevelView(game, { terrain, draft, markerKeys }, close);
  }
  game.controls.onPress('levelView', () => {
    toggle().catch((error: unknown) => toast(`The level view could not open. ${errorText(error)}`));
  });

  return {
    enterMap(terrain: EngineTerrain) {
      shown = terrain;
      void remindOfDraft(terrain);
      return {
        update: () => view.peek()?.update(),
        dispose() {
          close();
          shown = undefined;
        },
      };
    },
    Hud() {
      const Hud = view.value?.Hud;
      return Hud ? <Hud /> : null;
    },
  };
}
