import { Refusal } from '@tidewake/schema';
import { defineServer, type Player } from '@tidewake/server-core';
import { heal, ownedItem, removeItem } from '@tidewake/sim';
import { z } from 'zod';
import { eatRequest, food, healsOf } from './shared.ts';

/**
 * Food leaves the bag at once, but health is saved only every few seconds. So `eaten` is committed with the bag, and
 * `digested` is saved with health. The difference is health that the hero is owed, even after a crash or a fall.
 */
export default defineServer(food, {
  setup(realm) {
    const keptFor = realm.keep('food', z.object({ digested: z.number().default(0) }));

    function digest(player: Player): void {
      const { vitals } = player;
      if (vitals.life !== 'alive' || vitals.health >= player.maxHealth) return;
      const owed = player.read(food).eaten - keptFor(player).digested;
      if (owed <= 0) return;
      heal(vitals, owed, realm.world.vitals);
      keptFor(player).digested += owed;
    }

    /** Counts the health that is owed, so that two quick presses do not both pass. */
    function checkAppetite(player: Player, eaten: number): void {
      const { life, health } = player.vitals;
      if (life !== 'alive') throw new Refusal('You cannot eat while you are down.');
      if (health + eaten - keptFor(player).digested >= player.maxHealth)
        throw new Refusal('You are already at full health.');
    }

    realm.answer(eatRequest, async (player, { uid }) => {
      await player.gear.change(async (inventory, transaction) => {
        const heals = healsOf(realm.services.items.get(ownedItem(inventory, uid).item));
        if (heals === 0) throw new Refusal('You cannot eat that.');
        const eat = ({ eaten }: { eaten: number }) => {
          checkAppetite(player, eaten);
          return { eaten: eaten + heals };
        };
        await player.update(food, eat, transaction);
        return removeItem(inventory, uid);
      });
      digest(player);
    });

    return { tickPlayer: digest };
  },
});
