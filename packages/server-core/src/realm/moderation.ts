import { Refusal } from '@tidewake/schema';
import { explainSanction, isInForce, type Sanction, type ModerationStatus } from '../storage/index.ts';
import type { EnginePlayer } from './player.ts';
import type { Player } from './public-player.ts';
import type { EngineRealm } from './realm.ts';

const explainMute = (mute: Sanction): string => explainSanction('You are muted', mute);

/** Call this before passing on anything that a player has written. It throws a Refusal that tells a muted one why. */
export function refuseIfMuted(player: Player): void {
  const { mute } = (player as EnginePlayer).stored;
  if (mute && isInForce(mute)) throw new Refusal(explainMute(mute));
}

/** Gives a hero in play the name and the mute that an operator has decided on, and tells them of what has changed. */
export function applyModeration(
  realm: EngineRealm,
  player: EnginePlayer,
  { name, mute }: ModerationStatus,
): void {
  const { stored, profile } = player;
  if (name !== undefined && name !== stored.name) {
    profile.name = stored.name = name;
    realm.notify(player, `You have been renamed to ${name}.`);
  }

  const earlier = stored.mute;
  stored.mute = mute;
  if (mute && JSON.stringify(mute) !== JSON.stringify(earlier)) realm.notify(player, explainMute(mute));
  else if (!mute && earlier && isInForce(earlier)) realm.notify(player, 'You are no longer muted.');
}
