import { useSignal } from '@preact/signals';
import { t } from '@tidewake/client-core';
import { MenuLanguage, Screen, type FirstScreenProps, type HudProps } from '@tidewake/client-core/start';
import { Meter } from '@tidewake/client-core/ui';
import icon from './icon.svg?no-inline';

export const TitleArt = () => (
  <header class="party-title">
    {[0, 1, 2, 3].map((index) => (
      <img key={index} src={icon} alt="" style={{ '--index': index }} />
    ))}
    <h1>{document.title}</h1>
  </header>
);

export function FirstScreen({ join, isJoining, error, heroes, room, RoomChoice }: FirstScreenProps) {
  const name = useSignal('');
  const play = () => join({ name: name.value });
  return (
    <Screen>
      <div class="sailcloth stack party-start">
        <input
          aria-label={t('Your name')}
          placeholder={heroes[0]?.name ?? t('Your name')}
          value={name}
          onInput={(event) => (name.value = event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && play()}
        />
        <button type="button" class="primary party-play" aria-disabled={isJoining} onClick={play}>
          {isJoining ? t('Joining…') : room ? t('Play') : t('Quick play')}
        </button>
        <p class="problem" role="alert" hidden={!error}>
          {error}
        </p>
        <RoomChoice />
        <MenuLanguage />
      </div>
    </Screen>
  );
}

/** It shows only while you are hurt, so the lobby and the race have none. */
export const Health = ({ health, maxHealth }: HudProps<'Health'>) => (
  <div class="plaque party-health" hidden={health <= 0 || health >= maxHealth}>
    ♥ <Meter label={t('Health')} value={health} max={maxHealth} />
  </div>
);

export const Fallen = ({ secondsLeft }: HudProps<'Fallen'>) => (
  <h2 class="plaque">{t('Back in {seconds}…', { seconds: Math.max(1, secondsLeft) })}</h2>
);
