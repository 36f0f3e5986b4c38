import { isDeepStrictEqual } from 'node:util';
import { Refusal, text, type Text } from '@tidewake/schema';
import { explainSanction, isInForce, type Sanction, type ModerationStatus } from '../storage/index.ts';
import { showName } from './names.ts';
import type { EnginePlayer } from './player.ts';
import type { Player } from './public-player.ts';
import type { EngineRealm } from './realm.ts';

const explainMute = (mute: Sanction): Text =>
  explainSanction(mute, text('You are muted.'), text('You are muted for {time}.'));

/** Call this before passing on anything that a player has written. It throws a Refusal that tells a muted one why. */
export function refuseIfMuted(player: Player): void {
  const { mute } = (player as EnginePlayer).stored;
  if (mute && isInForce(mute)) throw new Refusal(explainMute(mute));
}

/** Gives a hero in play the name and the mute that an operator has decided on, and tells them of what has changed. */
export function applyModeration(
  realm: EngineRealm,
  player: EnginePlayer,
  { name, mute, guest }: ModerationStatus,
): void {
  const { stored } = player;
  const isRenamed = name !== undefined && name !== (stored.guest ?? stored).name;
  if (isRenamed || (guest && !isDeepStrictEqual(guest, stored.guest))) {
    stored.name = name ?? stored.name;
    stored.guest = guest;
    showName(realm, player);
  }
  if (isRenamed) realm.notify(player, text('You have been renamed to {name}.', { name: stored.name }));

  const earlier = stored.mute;
  stored.mute = mute;
  if (mute && JSON.stringify(mute) !== JSON.stringify(earlier)) realm.notify(player, explainMute(mute));
  else if (!mute && earlier && isInForce(earlier)) realm.notify(player, text('You are no longer muted.'));
}
