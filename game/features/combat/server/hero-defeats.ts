import { perPlayer, type Player, type Realm } from '@tidewake/server-core';

/** A hero has gone down, or has died without being down first. */
export interface HeroDefeat {
  player: Player;
  /** The last hero to hit them, if that was within `creditSeconds`. That one may have left the room. */
  by: Player | undefined;
  /** `other` is a wound that did not come through `combat`. */
  cause: 'blow' | 'fall' | 'crush' | 'other';
}

/** Says once of each hero who falls what felled them, and who gets the credit. */
export function watchHeroDefeats(realm: Realm, creditSeconds: number) {
  const event = realm.createEvent<[HeroDefeat]>();
  const knownOf = perPlayer(
    (): { isDown?: boolean; lastHit?: { by: Player; atMs: number } | undefined } => ({}),
  );

  function causeOf({ motion, vitals }: Player): HeroDefeat['cause'] | undefined {
    // The engine ends these two lives later in this tick, and may respawn the hero in it too.
    if (motion.crushed) return 'crush';
    if (motion.y <= realm.around(motion).island.body.bottom) return 'fall';
    return vitals.life === 'alive' ? undefined : 'other';
  }

  function note(player: Player, cause: HeroDefeat['cause'] | undefined): void {
    const known = knownOf(player);
    const { isDown, lastHit } = known;
    known.isDown = cause !== undefined;
    if (!cause || isDown) return;
    known.lastHit = undefined;
    const isRecent = lastHit && realm.nowMs - lastHit.atMs <= 1000 * creditSeconds;
    event.emit({
      player,
      by: isRecent ? (realm.players.get(lastHit.by.id) ?? lastHit.by) : undefined,
      cause,
    });
  }

  return {
    on: event.on,
    /** Call in each tick. */
    check: (player: Player): void => note(player, causeOf(player)),
    /** Call after a blow has landed. */
    struck(player: Player, by: Player | undefined): void {
      if (by) knownOf(player).lastHit = { by, atMs: realm.nowMs };
      if (player.vitals.life !== 'alive') note(player, 'blow');
    },
    /** Call when a hero joins, is snapped or changes maps. Earlier hits earn nothing after that. */
    arrive(player: Player): void {
      Object.assign(knownOf(player), { isDown: player.vitals.life !== 'alive', lastHit: undefined });
    },
  };
}
