import { text } from '@tidewake/schema';
import { MODE_NAMES } from '../camera/mode-names.ts';
import { useGame } from '../game/game-context.ts';
import { changeSettings, settings } from '../settings/settings.ts';
import { SENSITIVITY, SHADOW_QUALITIES } from '../settings/stored-settings.ts';
import { VolumeSliders } from '../sound/volume-sliders.tsx';
import { t } from '../text/index.ts';
import { LanguageOption } from '../text/language-option.tsx';

const SWITCHES = [
  ['invertY', text('Invert looking up and down')],
  ['swapSticks', text('Swap the sticks')],
  ['showHints', text('Show hints')],
  ['muted', text('Mute sound')],
] as const;

const SHADOW_TITLES = { off: text('Off'), low: text('Low'), high: text('High') };

/** All that a player can set but for bindings: camera, language, look sensitivity, shadows, switches and volumes. */
export function MenuSettings() {
  const { camera, stage, connection } = useGame();
  const { modes } = camera.config.value;
  const { sensitivity } = settings.value;
  return (
    <>
      {modes.length > 1 && (
        <div class="field" role="group" aria-label={t('Camera')}>
          <h3>{t('Camera')}</h3>
          <div class="menu-choices">
            {modes.map((mode) => (
              <button
                key={mode}
                type="button"
                aria-pressed={camera.mode.value === mode}
                onClick={() => camera.choose(mode)}
              >
                {t(MODE_NAMES[mode].title)}
              </button>
            ))}
          </div>
          <p class="quiet">{t(MODE_NAMES[camera.mode.value].summary)}</p>
        </div>
      )}
      <div class="menu-options">
        <LanguageOption />
        <label>
          {t('Look sensitivity')}
          <input
            type="range"
            {...SENSITIVITY}
            value={sensitivity}
            onInput={({ currentTarget }) => changeSettings({ sensitivity: currentTarget.valueAsNumber })}
          />
          <span aria-hidden="true">{sensitivity.toFixed(1)}×</span>
        </label>
        <div class="menu-row" role="group" aria-label={t('Shadows')}>
          {t('Shadows')}
          <div class="menu-choices">
            {SHADOW_QUALITIES.map((shadows) => (
              <button
                key={shadows}
                type="button"
                aria-pressed={stage.shadowQuality === shadows}
                onClick={() => changeSettings({ shadows })}
              >
                {t(SHADOW_TITLES[shadows])}
              </button>
            ))}
          </div>
        </div>
        {SWITCHES.map(([key, title]) => (
          <label key={key}>
            {t(title)}
            <input
              type="checkbox"
              checked={settings.value[key]}
              onChange={({ currentTarget }) => changeSettings({ [key]: currentTarget.checked })}
            />
          </label>
        ))}
        <VolumeSliders world={connection.data.world} />
      </div>
    </>
  );
}
