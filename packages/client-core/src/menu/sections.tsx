import { useGame } from '../game/game-context.ts';
import { VolumeSliders } from '../sound/volume-sliders.tsx';
import { LanguageOption } from '../text/language-option.tsx';

/** The choice of language, for a menu without `MenuSettings`. It is empty in a game with one language. */
export function MenuLanguage() {
  return (
    <div class="menu-options">
      <LanguageOption />
    </div>
  );
}

/** The volumes of sounds and music, for a menu without `MenuSettings`. */
export function MenuVolumes() {
  return (
    <div class="menu-options">
      <VolumeSliders world={useGame().connection.data.world} />
    </div>
  );
}
