import { Refusal } from '@tidewake/schema';
import { equipRequest, moveWornRequest, unequipRequest } from '@tidewake/schema/internal';
import { equip, moveWorn, unequip } from '@tidewake/sim/internal';
import type { EngineRealm } from '../realm/realm.ts';
import type { EngineSystem } from '../realm/system.ts';

/** Answers the requests that change what a hero wears. */
export function gear(realm: EngineRealm): EngineSystem {
  const { items } = realm.services;

  realm.answer(equipRequest, (player, { uid, slot }) =>
    player.gear.change((inventory) => equip(inventory, uid, items, slot)),
  );
  realm.answer(unequipRequest, (player, { slot }) =>
    player.gear.change((inventory) => unequip(inventory, slot)),
  );
  realm.answer(moveWornRequest, (player, { from, to }) =>
    player.gear.change((inventory) => moveWorn(inventory, from, to, items)),
  );

  realm.commands.set('give', {
    usage: 'give ITEM_ID [COUNT]',
    run(player, [itemId, count = '1']) {
      if (!itemId) throw new Refusal('Say which item, by its id in items.json.');
      if (!/^[1-9]\d{0,8}$/.test(count)) throw new Refusal('Say how many, as a whole number above 0.');
      return player.gear.grant(itemId, { count: Number(count) });
    },
  });
  return {};
}
