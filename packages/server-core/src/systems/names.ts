import { Refusal } from '@tidewake/schema';
import { guestNameRequest, renameRequest } from '@tidewake/schema/internal';
import { chosenName } from '../names/index.ts';
import { describeIssue } from '../realm/answer.ts';
import { refuseIfMuted } from '../realm/moderation.ts';
import { isNameShown, showName } from '../realm/names.ts';
import type { EngineRealm } from '../realm/realm.ts';
import type { EngineSystem } from '../realm/system.ts';
import { renameGuest } from '../storage/guest-names.ts';

/** Tells guests apart as they come in, and lets them rename themselves. */
export function names(realm: EngineRealm): EngineSystem {
  realm.answer(guestNameRequest, ({ stored }) => ({ name: stored.guest?.name }));

  realm.answer(renameRequest, async (player, wanted) => {
    const { id, stored } = player;
    if (!stored.guest) throw new Refusal('Only a guest can change their name.');
    refuseIfMuted(player);
    const { data: name, error } = chosenName.safeParse(wanted.name);
    if (error) throw new Refusal(describeIssue(error));
    if (name === stored.guest.name) return;

    stored.guest = await stored.write((transaction) => renameGuest(transaction, id, name));
    realm.services.log.info({ hero: id, name }, 'Renamed');
    if (realm.players.get(id)?.stored === stored) showName(realm, player);
  });

  return {
    join: (player) => showName(realm, player),
    // A takeover in the same room brings a new claim, and calls only this hook.
    dressed(player) {
      if (!isNameShown(player)) showName(realm, player);
    },
  };
}
