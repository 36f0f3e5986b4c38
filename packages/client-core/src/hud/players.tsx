import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { EngineGame } from '../game/game.ts';
import { hudPiece } from '../game/own-pieces.tsx';
import type { HudData } from '../game/page-pieces.ts';
import { inviteLinkMaker } from '../invite/invite-link.tsx';
import { t } from '../text/index.ts';
import { Corner, Glyph } from '../ui/index.ts';
import { pingLabel } from './ping.ts';
import { PlayerList } from './player-list.tsx';
import type { Readings } from './readings.ts';

const PEOPLE = '.##...... ####..##. ####.#### .##..#### ......##. ####..... ####.#### ####.#### ####.####';
const LOCK = '...###... ..#...#.. ..#...#.. .#######. .#######. .###.###. .###.###. .#######. .#######.';

function Ping({ pingMs, isOffline }: HudData['Ping']) {
  const { text, quality } = pingLabel(pingMs, isOffline);
  return (
    <span class="ping" title={t('Ping')} data-quality={quality}>
      {text}
    </span>
  );
}

const LonePing = (props: HudData['Ping']) => (
  <div class="plaque">
    <Ping {...props} />
  </div>
);

/** How many are here, the ping, and the list of names that the button opens. */
export function createPlayers(game: EngineGame, readings: Readings): FunctionComponent {
  const { connection, controls, playerActions } = game;
  const { hud, invite } = game.page;
  const hasList = hud.PlayerList !== null;
  // The engine's button has room for the engine's ping. Any other stands by itself.
  const isPingInButton = hasList && hud.PlayersButton === undefined && hud.Ping === undefined;
  const isOpen = signal(false);
  controls.onPress('company', () => (isOpen.value = !isOpen.value && !controls.held.value));

  const PingPiece = hudPiece(game, 'Ping', isPingInButton ? Ping : LonePing);
  const CurrentPing = () => (
    <PingPiece
      pingMs={readings.stalled.value ? undefined : readings.pingMs.value}
      isOffline={readings.reconnecting.value}
    />
  );

  const Button = hudPiece(game, 'PlayersButton', ({ count, isPrivateRoom, open }) => (
    <button
      type="button"
      class="plaque head-count"
      title={invite === null ? t('Who is here') : t('Who is here, and an invite link')}
      onClick={open}
    >
      {!isPrivateRoom && <Glyph picture={PEOPLE} />}
      <span>
        {isPrivateRoom && (
          <span class="private-mark" role="img" aria-label={t('Private room')}>
            <Glyph picture={LOCK} />
          </span>
        )}
        {t({ one: '{count} here', other: '{count} here' }, { count })}
      </span>
      {isPingInButton && <CurrentPing />}
    </button>
  ));

  const List = hudPiece(game, 'PlayerList', PlayerList);
  const makeInviteLink = inviteLinkMaker(game);
  const listPlayers = () =>
    readings.players.value
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map((player) => {
        const isYou = player.id === connection.hero.id;
        const actions = (isYou ? [] : playerActions.all).map((action) => ({
          label: action.label(player),
          run: () => action.run(player),
        }));
        return { ...player, isYou, actions };
      });

  return () => (
    <>
      {!isPingInButton && (
        <Corner at="top-right">
          <CurrentPing />
        </Corner>
      )}
      {hasList && (
        <Corner at="top-right">
          <Button
            count={readings.players.value.length}
            isPrivateRoom={connection.isPrivateRoom}
            open={() => (isOpen.value = true)}
          />
        </Corner>
      )}
      {isOpen.value && (
        <List players={listPlayers()} makeInviteLink={makeInviteLink} close={() => (isOpen.value = false)} />
      )}
    </>
  );
}
