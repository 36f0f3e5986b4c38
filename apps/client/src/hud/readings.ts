import { batch, signal } from '@preact/signals';
import type { Connection } from '@tidewake/netcode';
import type { Player } from './player-actions.ts';

/** For the ping, which would flicker, and the roster, which is long. */
const SLOW_READ_SECONDS = 0.5;

export type Readings = ReturnType<typeof createReadings>;

/** The connection as signals, rounded to what the HUD shows, so that a piece redraws only when it would change. */
export function createReadings(connection: Connection) {
  const readings = {
    health: signal(connection.hero.health),
    life: signal(connection.hero.life),
    lifeSecondsLeft: signal(0),
    revivePercent: signal(0),
    tidePhase: signal(connection.tide.phase),
    tideSecondsLeft: signal(Infinity),
    tideHeld: signal(false),
    tidePercent: signal(0),
    floodComing: signal(false),
    pingMs: signal(0),
    reconnecting: signal(false),
    players: signal<readonly Player[]>([]),
  };
  let slowReadAtSeconds = -Infinity;

  function read(nowSeconds: number) {
    const { hero, island, tide } = connection;
    const { lowLevel, highLevel, warningSeconds, sweepDepth } = connection.data.world.tide;
    readings.health.value = Math.ceil(hero.health);
    readings.life.value = hero.life;
    readings.lifeSecondsLeft.value = Math.ceil(hero.lifeSecondsLeft);
    readings.revivePercent.value = Math.round(hero.reviveFrac * 100);
    readings.tidePhase.value = tide.phase;
    readings.tideHeld.value = tide.held;
    readings.tideSecondsLeft.value = Math.ceil(tide.secondsLeft);
    readings.tidePercent.value = Math.round((100 * (tide.level - lowLevel)) / (highLevel - lowLevel || 1));
    const due = tide.phase === 'low' && tide.secondsLeft <= warningSeconds;
    const inItsWay =
      tide.phase === 'rising' && island.heightAt(hero.position.x, hero.position.z) < highLevel - sweepDepth;
    readings.floodComing.value = !tide.held && (due || inItsWay);
    readings.reconnecting.value = connection.status === 'reconnecting';
    if (nowSeconds - slowReadAtSeconds < SLOW_READ_SECONDS) return;

    slowReadAtSeconds = nowSeconds;
    readings.pingMs.value = Math.round(connection.pingMs);
    const { roster } = connection;
    const shown = readings.players.peek();
    if (shown.length !== roster.size || shown.some(({ id }) => !roster.has(id))) {
      readings.players.value = Array.from(roster, ([id, name]) => ({ id, name }));
    }
  }

  read(-SLOW_READ_SECONDS);
  return { ...readings, update: (nowSeconds: number) => batch(() => read(nowSeconds)) };
}
