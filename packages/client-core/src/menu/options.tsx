import { MODE_NAMES } from '../camera/mode-names.ts';
import type { EngineGame } from '../game/game.ts';
import { changeSettings, settings } from '../settings/settings.ts';
import { SENSITIVITY, SHADOW_QUALITIES } from '../settings/stored-settings.ts';

const SWITCHES = [
  ['invertY', 'Invert looking up and down'],
  ['swapSticks', 'Swap the sticks'],
  ['showHints', 'Show hints'],
  ['muted', 'Mute sound'],
] as const;

const SHADOW_TITLES = { off: 'Off', low: 'Low', high: 'High' };

export function Options({ game: { camera, stage } }: { game: EngineGame }) {
  const { modes } = camera.config.value;
  const { sensitivity } = settings.value;
  return (
    <>
      {modes.length > 1 && (
        <div class="field" role="group" aria-label="Camera">
          <h3>Camera</h3>
          <div class="menu-choices">
            {modes.map((mode) => (
              <button
                key={mode}
                type="button"
                aria-pressed={camera.mode.value === mode}
                onClick={() => camera.choose(mode)}
              >
                {MODE_NAMES[mode].title}
              </button>
            ))}
          </div>
          <p class="quiet">{MODE_NAMES[camera.mode.value].summary}</p>
        </div>
      )}
      <div class="menu-options">
        <label>
          Look sensitivity
          <input
            type="range"
            {...SENSITIVITY}
            value={sensitivity}
            onInput={({ currentTarget }) => changeSettings({ sensitivity: currentTarget.valueAsNumber })}
          />
          <span aria-hidden="true">{sensitivity.toFixed(1)}×</span>
        </label>
        <div class="menu-row" role="group" aria-label="Shadows">
          Shadows
          <div class="menu-choices">
            {SHADOW_QUALITIES.map((shadows) => (
              <button
                key={shadows}
                type="button"
                aria-pressed={stage.shadowQuality === shadows}
                onClick={() => changeSettings({ shadows })}
              >
                {SHADOW_TITLES[shadows]}
              </button>
            ))}
          </div>
        </div>
        {SWITCHES.map(([key, title]) => (
          <label key={key}>
            {title}
            <input
              type="checkbox"
              checked={settings.value[key]}
              onChange={({ currentTarget }) => changeSettings({ [key]: currentTarget.checked })}
            />
          </label>
        ))}
      </div>
    </>
  );
}
