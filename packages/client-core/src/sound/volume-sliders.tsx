import type { World } from '@tidewake/schema';
import { changeSettings, settings } from '../settings/settings.ts';
import { VOLUME } from '../settings/stored-settings.ts';
import { t } from '../text/index.ts';
import { hasMusic } from './music.ts';

/** The menu's rows for the volume of sounds, and of music if the game has any. */
export function VolumeSliders({ world }: { world: World }) {
  return (
    <>
      <Slider setting="soundVolume" title={t('Sound volume')} />
      {hasMusic(world.audio) && <Slider setting="musicVolume" title={t('Music volume')} />}
    </>
  );
}

function Slider({ setting, title }: { setting: 'soundVolume' | 'musicVolume'; title: string }) {
  const volume = settings.value[setting];
  return (
    <label>
      {title}
      <input
        type="range"
        {...VOLUME}
        value={volume}
        onInput={({ currentTarget }) => changeSettings({ [setting]: currentTarget.valueAsNumber })}
      />
      <span aria-hidden="true">{t('{percent}%', { percent: Math.round(100 * volume) })}</span>
    </label>
  );
}
