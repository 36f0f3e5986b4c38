import { perPlayer, type Player, type Realm } from '@tidewake/server-core';
import { stepsIn, wornIds } from '@tidewake/sim';
import { NO_WEAPON, callOffWindUp, combat, type CombatRules } from '../shared.ts';
import { heldWeapon, type HeldWeapon } from '../shared/weapons.ts';

/** Keeps track of what each hero attacks with, and of which of their strikes have been judged. */
export function keepArms(realm: Realm, config: CombatRules) {
  const knownOf = perPlayer((): { strikes?: number; source?: string | undefined } => ({}));

  const heldBy = ({ hero, gear }: Player): HeldWeapon | undefined =>
    heldWeapon(hero, wornIds(gear.inventory), realm.services.items, config);

  /** Calls off any attack that the hero has begun and that has not been judged yet. */
  function interrupt(player: Player): void {
    const attack = combat.motionOf(player.motion);
    callOffWindUp(attack);
    knownOf(player).strikes = attack.strikes;
  }

  /** The predicted step cannot see weapons, so it is given the timing of the one in hand. */
  function refresh(player: Player): void {
    const [known, attack, weapon] = [knownOf(player), combat.motionOf(player.motion), heldBy(player)];
    // Otherwise a slow weapon's damage could be dealt at a fast one's pace.
    if (weapon?.source !== known.source) interrupt(player);
    known.source = weapon?.source;
    const { cooldownSeconds = 0, windUpSeconds = 0 } = weapon?.attack ?? {};
    attack.canAttack = weapon !== undefined;
    attack.weaponCooldown = stepsIn(cooldownSeconds) || 0;
    attack.weaponWindUp = stepsIn(windUpSeconds) || 0;
  }

  /**
   * Gives a hero one of `weapons` in `world.json`, in place of any item in their hand, until they log out. `'none'` stops
   * them attacking, and `undefined` undoes either. It is cheap enough for every tick. Throws for an unknown id.
   */
  function setWeapon(player: Player, id: string | undefined): void {
    if (id !== undefined && id !== NO_WEAPON && !Object.hasOwn(config.weapons, id))
      throw new RangeError(`There is no weapon "${id}" under combat.weapons in world.json`);
    const state = combat.heroOf(player.hero);
    if (state.weapon === id) return;
    state.weapon = id;
    refresh(player);
  }

  /** Whether the hero has struck since the last call. */
  function takeStrike(player: Player): boolean {
    const [known, { strikes }] = [knownOf(player), combat.motionOf(player.motion)];
    const hasStruck = strikes !== known.strikes;
    known.strikes = strikes;
    return hasStruck;
  }

  return { heldBy, interrupt, refresh, setWeapon, takeStrike };
}
