// The rules. Only the server decides who gets a coin.
import { writePose, type Vec2 } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { dryHeight, groundDistance, pointAhead } from '@tidewake/sim';
import { Coin, coins } from './shared.ts';

const REACH_UNITS = 1;

export default defineServer(coins, {
  setup(realm, { config, state }) {
    const { island } = realm;
    const spots = new Map<string, Vec2>();
    let made = 0;

    function put(spot: Vec2): void {
      const [key, coin] = [String(made++), new Coin()];
      writePose(coin, spot.x, spot.z, 0);
      state.lying.set(key, coin);
      spots.set(key, spot);
    }

    realm.nearby.push(state.lying);

    return {
      tick() {
        if (spots.size >= config.count) return;
        const { x, z } = pointAhead(island.home, Math.random() * 2 * Math.PI, 4 + Math.random() * 16);
        if (island.isClear(x, z, 0.5) && island.heightAt(x, z) >= dryHeight(island.water)) put({ x, z });
      },
      tickPlayer(player) {
        for (const [key, spot] of spots) {
          if (!player.motion.alive || groundDistance(spot, player.motion) > REACH_UNITS) continue;
          spots.delete(key);
          state.lying.delete(key);
          // No tick waits for the database. If the write fails, the player is told why.
          player
            .update(coins, ({ collected }) => ({ collected: collected + 1 }))
            .catch((error: Error) => realm.notify(player, error.message));
        }
      },
    };
  },
});
