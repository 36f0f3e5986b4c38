import { batch, signal } from '@preact/signals';
import type { Connection } from '@tidewake/netcode';
import type { ListedPlayer } from '../game/registries.ts';
import { findRescue } from './rescue.ts';

/** For the ping, which would flicker, and the roster, which is long. */
const SLOW_READ_SECONDS = 0.5;

const toHundredths = (frac: number) => Math.round(frac * 100) / 100;

export type Readings = ReturnType<typeof createReadings>;

/** The connection as signals, rounded to what the HUD shows, so that a piece redraws only when it would change. */
export function createReadings(connection: Connection) {
  const readings = {
    name: signal(''),
    health: signal(0),
    maxHealth: signal(0),
    life: signal(connection.hero.life),
    lifeSecondsLeft: signal(0),
    helpedFrac: signal(0),
    canBeHelped: signal(true),
    fallenFriendName: signal<string | undefined>(undefined),
    helpingFrac: signal<number | undefined>(undefined),
    pingMs: signal<number | undefined>(undefined),
    reconnecting: signal(false),
    stalled: signal(false),
    loadingMap: signal(false),
    players: signal<readonly ListedPlayer[]>([]),
  };
  let slowReadAtSeconds = -Infinity;

  function read(nowSeconds: number) {
    const { hero, heroes, data } = connection;
    readings.name.value = hero.name;
    readings.health.value = Math.ceil(hero.health);
    readings.maxHealth.value = Math.ceil(hero.maxHealth);
    readings.life.value = hero.life;
    readings.lifeSecondsLeft.value = Math.ceil(hero.lifeSecondsLeft);
    readings.helpedFrac.value = toHundredths(hero.reviveFrac);
    readings.canBeHelped.value = hero.helperIds?.length !== 0;
    const rescue = findRescue(hero, heroes.values(), data.world, connection.motion.runFactor);
    readings.fallenFriendName.value = rescue?.friend.name;
    readings.helpingFrac.value = rescue?.helping ? toHundredths(rescue.friend.reviveFrac) : undefined;
    readings.loadingMap.value = connection.isLoadingMap;
    readings.reconnecting.value = connection.status === 'reconnecting';
    readings.stalled.value = connection.isStalled;
    if (nowSeconds - slowReadAtSeconds < SLOW_READ_SECONDS) return;

    slowReadAtSeconds = nowSeconds;
    // It is 0 until the first ping comes back.
    if (connection.pingMs > 0) readings.pingMs.value = Math.ceil(connection.pingMs);
    const { roster } = connection;
    const shown = readings.players.peek();
    if (shown.length !== roster.size || shown.some(({ id, name }) => roster.get(id) !== name)) {
      readings.players.value = Array.from(roster, ([id, name]) => ({ id, name }));
    }
  }

  read(-SLOW_READ_SECONDS);
  return { ...readings, update: (nowSeconds: number) => batch(() => read(nowSeconds)) };
}
