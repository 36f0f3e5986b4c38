import { RESPAWN } from '@tidewake/schema';
import type { EngineGame } from '../game/game.ts';
import { hudPiece } from '../game/own-pieces.tsx';
import type { HudData } from '../game/page-pieces.ts';
import { URGENCY } from '../game/prompts.ts';
import { t, tRich } from '../text/index.ts';
import { Meter, toast } from '../ui/index.ts';
import type { Readings } from './readings.ts';

const percent = (frac: number) => Math.round(frac * 100);

function Fallen({ life, secondsLeft, helpedFrac, canBeHelped }: HudData['Fallen']) {
  const downed = life === 'downed';
  const advice =
    helpedFrac > 0 ? t('A friend is helping you up.') : t('A friend can stand beside you to help you up.');
  return (
    <div class="fallen plaque">
      <h2>
        <span role="alert">{downed ? t('You are down') : t('You have died')}</span>{' '}
        <span role="timer">{t('{seconds} s', { seconds: secondsLeft })}</span>
      </h2>
      <p>{downed && canBeHelped ? advice : t('You will respawn soon.')}</p>
      {helpedFrac > 0 && <Meter label={t('Being helped up')} value={percent(helpedFrac)} max={100} />}
    </div>
  );
}

function FallenFriend({ name, helpingFrac }: HudData['FallenFriend']) {
  const friend = { name: <bdi>{name}</bdi> };
  return (
    <div class="fallen plaque">
      {helpingFrac === undefined ? (
        <p>
          {tRich('{name} is down. {standBeside} to help them up.', {
            ...friend,
            standBeside: <b>{t('Stand beside them')}</b>,
          })}
        </p>
      ) : (
        <>
          <p>
            {tRich('Helping {name} up.', friend)} <b>{t('Stay close.')}</b>
          </p>
          <Meter label={t('Helping up')} value={percent(helpingFrac)} max={100} />
        </>
      )}
    </div>
  );
}

/** Tells a hero who has fallen, and one whose friend has. A piece that is left out holds back no other prompt. */
export function addLifePrompts(game: EngineGame, readings: Readings): void {
  const { connection, prompts, page } = game;
  const Own = hudPiece(game, 'Fallen', Fallen);
  const Friend = hudPiece(game, 'FallenFriend', FallenFriend);

  prompts.add({
    urgency: URGENCY.emergency + 10,
    applies: () => page.hud.Fallen !== null && readings.life.value !== 'alive',
    View() {
      const life = readings.life.value;
      if (life === 'alive') return null;
      return (
        <Own
          life={life}
          secondsLeft={readings.lifeSecondsLeft.value}
          helpedFrac={readings.helpedFrac.value}
          canBeHelped={readings.canBeHelped.value}
        />
      );
    },
  });
  prompts.add({
    urgency: URGENCY.instruction,
    applies: () => page.hud.FallenFriend !== null && readings.fallenFriendName.value !== undefined,
    View() {
      const name = readings.fallenFriendName.value;
      return name === undefined ? null : <Friend name={name} helpingFrac={readings.helpingFrac.value} />;
    },
  });

  // A game that tells of a death in its own way does not want the engine's last word on it.
  if (page.hud.Fallen !== undefined) return;
  connection.onSnap(({ heroId, reason }) => {
    if (heroId !== connection.hero.id || reason !== RESPAWN) return;
    const isAtStart = connection.mapId === connection.data.world.start;
    toast(isAtStart ? t('You died, and respawned.') : t('You died, and respawned on this map.'));
  });
}
