import { signal } from '@preact/signals';
import { useContext } from 'preact/hooks';
import { MODE_NAMES } from '../camera/mode-names.ts';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { hudPiece, ownPiece, type MenuProps } from '../game/own-pieces.tsx';
import type { HudData } from '../game/page-pieces.ts';
import { ChangeRoomContext } from '../invite/index.ts';
import { t } from '../text/index.ts';
import { Corner, Glyph } from '../ui/index.ts';
import { Menu } from './menu.tsx';
import './menu.css';

const CAMERA = '......... ......... ######..# ######.## ######### ######.## ######..# ......... .........';
const BARS = '......... ######### ......... ......... ######### ......... ......... ######### .........';

const CameraButton = ({ title, chooseNext }: HudData['CameraButton']) => (
  <button type="button" class="plaque" aria-label={t('Camera: {title}', { title })} onClick={chooseNext}>
    <Glyph picture={CAMERA} />
    <span>{title}</span>
  </button>
);

const MenuButton = ({ open }: HudData['MenuButton']) => (
  <button type="button" class="plaque" aria-label={t('Menu')} title={t('Menu')} onClick={open}>
    <Glyph picture={BARS} />
  </button>
);

export function mount(game: EngineGame): ClientHooks {
  const { controls, camera, page } = game;
  const open = signal(false);
  controls.onPress('camera', () => camera.chooseNext());
  controls.onPress('menu', () => (open.value = !open.value && !controls.held.value));
  const Camera = hudPiece(game, 'CameraButton', CameraButton);
  const Opener = hudPiece(game, 'MenuButton', MenuButton);
  const OpenMenu = ownPiece<Omit<MenuProps, 'game'>>(game, 'Menu', page.Menu, Menu, { isPanel: true });
  const CurrentMenu = () => (
    <OpenMenu close={() => (open.value = false)} changeRoom={useContext(ChangeRoomContext)!} />
  );

  return {
    Hud: () => (
      <>
        <Corner at="top-right" order={20}>
          <div class="menu-buttons">
            {camera.config.value.modes.length > 1 && (
              <Camera title={t(MODE_NAMES[camera.mode.value].title)} chooseNext={() => camera.chooseNext()} />
            )}
            {page.Menu !== null && <Opener open={() => (open.value = true)} />}
          </div>
        </Corner>
        {open.value && <CurrentMenu />}
      </>
    ),
  };
}
