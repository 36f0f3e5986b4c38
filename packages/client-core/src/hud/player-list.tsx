import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { EngineGame } from '../game/game.ts';
import { CopyField, Corner, Glyph, Panel } from '../ui/index.ts';
import { pingLabel } from './ping.ts';
import type { Readings } from './readings.ts';

const PEOPLE = '.##...... ####..##. ####.#### .##..#### ......##. ####..... ####.#### ####.#### ####.####';
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

interface PlayerListProps {
  game: EngineGame;
  readings: Readings;
}

function Invite({ roomId }: { roomId: string }) {
  const link = new URL(location.pathname, location.href);
  link.searchParams.set('island', roomId);
  return (
    <div class="field">
      <h3>Invite a friend</h3>
      <CopyField label="Invite link" value={link.href} />
      {LOOPBACK.test(link.hostname) && (
        <p class="quiet">
          This link works only on this computer. For a friend on your network, start the server with{' '}
          <code>--host</code> and open the address that it prints.
        </p>
      )}
    </div>
  );
}

function Roster({ game, readings }: PlayerListProps) {
  const ownId = game.connection.hero.id;
  const players = readings.players.value.toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <ul class="roster" aria-label="Who is here">
      {players.map((player) => (
        <li key={player.id} class="row">
          <bdi>{player.name}</bdi>
          {player.id === ownId ? (
            <span class="quiet">you</span>
          ) : (
            game.playerActions.all.map((action) => (
              <button key={action} type="button" onClick={() => action.run(player)}>
                {action.label(player)}
              </button>
            ))
          )}
        </li>
      ))}
    </ul>
  );
}

function Ping({ readings }: { readings: Readings }) {
  const pingMs = readings.stalled.value ? undefined : readings.pingMs.value;
  const { text, quality } = pingLabel(pingMs, readings.reconnecting.value);
  return (
    <span class="ping" title="Ping" data-quality={quality}>
      {text}
    </span>
  );
}

/** How many are here and the ping. It opens the list of names and the invite link. */
export function PlayerList({ game, readings }: PlayerListProps) {
  const { controls } = game;
  const open = useSignal(false);
  useEffect(
    () => controls.onPress('company', () => (open.value = !open.value && !controls.held.value)),
    [controls, open],
  );
  return (
    <>
      <Corner at="top-right">
        <button
          type="button"
          class="plaque head-count"
          title="Who is here, and an invite link"
          onClick={() => (open.value = true)}
        >
          <Glyph picture={PEOPLE} />
          <span>{readings.players.value.length} here</span>
          <Ping readings={readings} />
        </button>
      </Corner>
      {open.value && (
        <Panel
          title="In this room"
          class="player-list"
          controls={controls}
          onClose={() => (open.value = false)}
        >
          <div class="stack">
            <Invite roomId={game.connection.islandId} />
            <Roster game={game} readings={readings} />
          </div>
        </Panel>
      )}
    </>
  );
}
