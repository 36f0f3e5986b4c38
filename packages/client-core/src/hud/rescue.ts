import type { HeroView } from '@tidewake/netcode';
import type { World } from '@tidewake/schema';
import { groundDistance, isWithin } from '@tidewake/sim';

/** The nearest downed friend whom a hero stands near enough to be `helping`, or could run to in time. */
export function findRescue(hero: HeroView, others: Iterable<HeroView>, world: World, runFactor = 1) {
  if (hero.life !== 'alive') return undefined;
  const unitsToGo = ({ position }: HeroView) =>
    groundDistance(hero.position, position) - world.vitals.reviveRadius;
  // One who is being helped needs nobody else to run over.
  const reachUnits = (other: HeroView) =>
    other.reviveFrac > 0 ? 0 : other.lifeSecondsLeft * world.movement.runSpeed * runFactor;
  const [friend] = [...others]
    .filter((other) => other.life === 'downed' && unitsToGo(other) <= reachUnits(other))
    .filter((other) => other.helperIds?.includes(hero.id) ?? true)
    .toSorted((a, b) => unitsToGo(a) - unitsToGo(b));
  return friend && { friend, helping: isWithin(world.vitals.reviveRadius, hero.position, friend.position) };
}
