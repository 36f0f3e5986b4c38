import { STEP_SECONDS } from '@tidewake/schema';
import { isWithin, stepsIn } from '@tidewake/sim';
import { z } from 'zod';
import type { EnginePlayer } from '../realm/player.ts';
import type { EngineRealm } from '../realm/realm.ts';

/** In all, for one fall. A client tries to rejoin at most 3 s apart. */
const MOST_WAIT_SECONDS = 10;

/** `waiting` is for a friend who has lost their connection. Neither the countdown nor the help moves meanwhile. */
export type Help = 'helped' | 'waiting' | 'none';

/** Says who is helping a downed hero, and keeps a friend's drop or a restart from ending that help. */
export class Rescues {
  /** The friends who could still get there in time. It is saved, and so is known after a restart. */
  private readonly nearbyOf: (player: EnginePlayer) => { ids: string[] };
  private readonly falls = new WeakMap<EnginePlayer, { awaitedIds: string[]; waitedSteps: number }>();

  constructor(private readonly realm: EngineRealm) {
    this.nearbyOf = realm.keep('rescuers', z.object({ ids: z.array(z.string()).default(() => []) }));
  }

  /** Call once a tick for each hero. */
  step(player: EnginePlayer): Help {
    if (player.vitals.life !== 'downed') {
      if (this.falls.has(player)) this.end(player);
      return 'none';
    }
    const { players, world } = this.realm;
    const nearby = this.nearbyOf(player);
    const fall = this.falls.get(player) ?? { awaitedIds: nearby.ids, waitedSteps: 0 };
    this.falls.set(player, fall);
    fall.awaitedIds = fall.awaitedIds.filter((id) => !players.has(id));

    const { reviveRadius } = world.vitals;
    const runUnits = player.vitals.stepsLeft * STEP_SECONDS * world.movement.runSpeed;
    const friends = [...players.values()].filter(
      (friend) =>
        isWithin(reviveRadius + runUnits * friend.motion.runFactor, friend.motion, player.motion) &&
        this.mayHelp(friend, player),
    );
    nearby.ids = [...fall.awaitedIds, ...friends.map(({ id }) => id)];

    const beside = friends.filter(({ motion }) => isWithin(reviveRadius, motion, player.motion));
    if (beside.some(({ client }) => client)) return 'helped';
    const isFriendAway = beside.length > 0 || fall.awaitedIds.length > 0;
    return isFriendAway && fall.waitedSteps++ < stepsIn(MOST_WAIT_SECONDS) ? 'waiting' : 'none';
  }

  /** Tells clients who may help, so that their prompts agree with the features' `mayRevive`. */
  publish(player: EnginePlayer): void {
    const { realm } = this;
    const { hero, vitals, motion } = player;
    if (realm.systems.hooksNamed('mayRevive').length === 0) return;
    const { radius, slack } = realm.world.view;
    const isHelper = (other: EnginePlayer) =>
      isWithin(radius + slack, other.motion, motion) && this.mayHelp(other, player);
    hero.helperIds =
      vitals.life === 'downed'
        ? JSON.stringify([...realm.players.values()].filter(isHelper).map(({ id }) => id))
        : undefined;
  }

  /** The hero is up or dead, or is going where those friends will not follow. */
  end(player: EnginePlayer): void {
    if (this.falls.delete(player)) this.nearbyOf(player).ids = [];
  }

  /** A hook that throws forbids nothing. */
  private mayHelp(helper: EnginePlayer, fallen: EnginePlayer): boolean {
    const { systems, services } = this.realm;
    return (
      helper.vitals.life === 'alive' &&
      systems
        .hooksNamed('mayRevive')
        .every(({ feature, run }) => services.faults.run(feature, () => run(helper, fallen)) !== false)
    );
  }
}
