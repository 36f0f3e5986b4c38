import { signal } from '@preact/signals';
import { MODE_NAMES } from '../camera/mode-names.ts';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { Corner, Glyph } from '../ui/index.ts';
import { Menu } from './menu.tsx';
import './menu.css';

const CAMERA = '......... ......... ######..# ######.## ######### ######.## ######..# ......... .........';
const BARS = '......... ######### ......... ......... ######### ......... ......... ######### .........';

export function mount(game: EngineGame): ClientHooks {
  const { controls, camera } = game;
  const open = signal(false);
  controls.onPress('camera', () => camera.chooseNext());
  controls.onPress('menu', () => (open.value = !open.value && !controls.held.value));

  function Hud() {
    const { title } = MODE_NAMES[camera.mode.value];
    return (
      <>
        <Corner at="top-right" order={20}>
          <div class="menu-buttons">
            {camera.config.value.modes.length > 1 && (
              <button
                type="button"
                class="plaque"
                aria-label={`Camera: ${title}`}
                onClick={() => camera.chooseNext()}
              >
                <Glyph picture={CAMERA} />
                <span>{title}</span>
              </button>
            )}
            <button
              type="button"
              class="plaque"
              aria-label="Menu"
              title="Menu"
              onClick={() => (open.value = true)}
            >
              <Glyph picture={BARS} />
            </button>
          </div>
        </Corner>
        {open.value && <Menu game={game} onClose={() => (open.value = false)} />}
      </>
    );
  }

  return { Hud };
}
