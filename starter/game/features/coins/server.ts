// The rules. Only the server decides who gets a coin.
import { writePose, type Refusal, type Vec3 } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { dryHeight, isWithin, pointAhead } from '@tidewake/sim';
import { Coin, coins } from './shared.ts';

const REACH_UNITS = 1;

export default defineServer(coins, {
  setup(realm, { config, state }) {
    const { island } = realm;
    // Every room runs every feature, and a room for the tower does not have this map.
    if (!realm.liveMaps.includes(island)) return undefined;
    const spots = new Map<string, Vec3>();
    let made = 0;

    function put(spot: Vec3): void {
      const [key, coin] = [String(made++), new Coin()];
      writePose(coin, spot.x, spot.z, 0, spot.y - island.heightAt(spot.x, spot.z));
      state.lying.set(key, coin);
      spots.set(key, spot);
    }

    realm.nearby.push(state.lying);

    return {
      tick() {
        if (spots.size >= config.count) return;
        const { x, z } = pointAhead(island.home, Math.random() * 2 * Math.PI, 4 + Math.random() * 16);
        const y = island.floorBelow(x, island.home.y + 1, z);
        if (y !== undefined && y >= dryHeight(island.water) && island.isClear(x, z, 0.5, y)) put({ x, y, z });
      },
      tickPlayer(player) {
        for (const [key, spot] of spots) {
          if (!player.motion.alive || !isWithin(REACH_UNITS, spot, player.motion)) continue;
          spots.delete(key);
          state.lying.delete(key);
          // No tick waits for the database. If the write fails, the player is told why.
          player
            .update(coins, ({ collected }) => ({ collected: collected + 1 }))
            .catch((error: Refusal) => realm.notify(player, error.text));
        }
      },
    };
  },
});
