import type { Place, Vec2 } from '@tidewake/schema';
import { pickOne, type ItemTable, type Random } from '@tidewake/sim';
import { scatter, type Ebb } from '../../flats/shared/drifts.ts';
import type { FlatSpot } from '../../flats/shared/survey.ts';
import type { SalvageKind, SalvageRules } from '../shared.ts';
import { pickGear, pickRangedWeapon } from './pick-gear.ts';

export type Loot = { kind: SalvageKind } | { kind: 'gear'; item: string };
/** With no `y` it lies on the terrain, and with no `map` on the first. */
export type Find = Loot & Vec2 & Partial<Place>;

const MOST_EXTRA_FRAC = 0.5;
/** Of an ebb's pieces of gear, the second is a weapon that shoots, which chance alone would seldom bring. */
const RANGED_PIECE = 1;
/** Takes things off the survey's grid, by less than anyone's reach. */
const JITTER_UNITS = 0.6;

/** What one ebb leaves on the flats for this many heroes. */
export function washUp(
  ebb: Ebb,
  heroCount: number,
  items: ItemTable,
  rules: SalvageRules,
  random: Random,
): Find[] {
  if (ebb.anywhere.length === 0) return [];
  const luckAt = ({ remoteness }: FlatSpot) => (remoteness + random()) / 2;
  const near = ({ x, z }: Vec2): Vec2 => ({
    x: x + (random() - 0.5) * JITTER_UNITS,
    z: z + (random() - 0.5) * JITTER_UNITS,
  });

  const extra = Math.min(
    heroCount * rules.piecesPerPlayer,
    Math.floor(rules.piecesPerTide * MOST_EXTRA_FRAC),
  );
  const pieces = rules.piecesPerTide + extra;
  const strays = Array.from({ length: Math.round(pieces * rules.strayFrac) }, () =>
    pickOne(ebb.anywhere, random)!,
  );
  const salvage = [...strays, ...scatter(ebb, pieces - strays.length, random)].map((spot): Find => ({
    kind: kindFor(luckAt(spot)),
    ...near(spot),
  }));
  const gear = scatter(ebb, rules.gearPerTide, random).flatMap((spot, index): Find[] => {
    const ranged = index === RANGED_PIECE ? pickRangedWeapon(items, random) : undefined;
    const item = ranged ?? pickGear(items, luckAt(spot) ** 1.5, random);
    return item ? [{ kind: 'gear', item: item.id, ...near(spot) }] : [];
  });
  const stackable = [...items.values()].filter(({ stack }) => stack);
  const supplyCount = stackable.length > 0 ? Math.round(pieces * rules.suppliesPerPiece) : 0;
  const supplies = scatter(ebb, supplyCount, random).map((spot): Find => ({
    kind: 'gear',
    item: pickOne(stackable, random)!.id,
    ...near(spot),
  }));
  return [...salvage, ...gear, ...supplies];
}

function kindFor(luck: number): SalvageKind {
  if (luck > 0.78) return 'chest';
  return luck > 0.52 ? 'cask' : 'timber';
}
