import type { Item, Slot } from '@tidewake/schema';
import {
  BASE_BODIES,
  BODY_PARTS,
  PARTS,
  SLOTS,
  type Appearance,
  type BaseBody,
  type BodyPartName,
  type ItemRange,
  type Region,
} from '@tidewake/schema/internal';

export type Side = 'left' | 'right';
export type ColourRange = ItemRange | 'skin' | 'hair' | 'eyes';
export type Palette = Record<ColourRange, string>;

export interface PlacedPart {
  /** One of `PARTS`, of `BODY_PARTS` or of a feature's `itemParts`. */
  name: string;
  palette: Palette;
  /** Set for what is worn on one wrist or hand. Other limb parts show on both sides. */
  side?: Side;
}

export interface Outfit {
  /** The built-in body, which is the first of them when the appearance names any other. */
  base: BaseBody;
  parts: PlacedPart[];
  /** The worn items that the table knows, each once. */
  worn: WornItem[];
}

export interface WornItem {
  item: Item;
  side?: Side;
}

const COMMON_PARTS: readonly BodyPartName[] = [
  'head',
  'bareBelly',
  'drawers',
  'bareUpperArms',
  'bareLowerArms',
  'bareHands',
  'bareUpperLegs',
  'bareLowerLegs',
  'bareFeet',
];

const UNDERWEAR = { main: '#f6efdf', trim: '#d9c7a3', accent: '#c8553d' };

const SIDES: Partial<Record<Slot, Side>> = {
  leftWrist: 'left',
  leftRing: 'left',
  rightWrist: 'right',
  rightRing: 'right',
};

const CLOTHES: readonly Slot[] = ['shirt', 'pants'];
const OUTERMOST_FIRST = [...SLOTS.filter((slot) => !CLOTHES.includes(slot)), ...CLOTHES];

const DISPENSABLE: readonly Region[] = ['crown', 'nape', 'ears', 'tail'];
const REGIONS: Partial<Record<string, readonly Region[]>> = { ...PARTS, ...BODY_PARTS };

const builtInRegions = (part: string) => REGIONS[part] ?? [];

/**
 * Says what a hero looks like. Each region goes to the outermost thing that claims it and the layers
 * beneath are left out, so nothing can poke through. Ids that the table lacks show nothing.
 */
export function resolveOutfit(
  { body, worn: slots }: Appearance,
  items: ReadonlyMap<string, Item>,
  regionsOf = builtInRegions,
): Outfit {
  const base: BaseBody = BASE_BODIES.find(({ id }) => id === body.base) ?? BASE_BODIES[0];
  const bodyColours = { skin: body.skin, hair: body.hair, eyes: body.eyes };
  const worn = wornItems(slots, items);
  const parts: PlacedPart[] = [];
  const covered = new Set<Region>();

  function addLayer(names: readonly string[], palette: Palette, side?: Side) {
    const shown = names.filter((name) => !regionsOf(name).some((region) => covered.has(region)));
    for (const name of shown) {
      parts.push({ name, palette, side });
      for (const region of regionsOf(name)) covered.add(region);
    }
  }

  for (const { item, side } of worn) {
    if (item.model)
      for (const region of hiddenByModel(item.parts.flatMap((name) => regionsOf(name)))) covered.add(region);
    else addLayer(item.parts, { ...bodyColours, ...itemColours(item) }, side);
  }
  addLayer([...base.parts, ...COMMON_PARTS], { ...bodyColours, ...UNDERWEAR });
  return { base, parts, worn };
}

/** A model stands in for its item's parts. It hides the hair that they would, but never leaves a hole. */
function hiddenByModel(regions: readonly Region[]): Region[] {
  return regions.filter((region) => DISPENSABLE.includes(region));
}

/** An item's own ranges of the palette. Only an item with a model may lack a main colour. */
export function itemColours({ colours }: Item): Record<ItemRange, string> {
  const { main = '#ffffff', trim = main, accent = main } = colours;
  return { main, trim, accent };
}

function wornItems(slots: Appearance['worn'], items: ReadonlyMap<string, Item>): WornItem[] {
  const worn: WornItem[] = [];
  for (const slot of OUTERMOST_FIRST) {
    const item = items.get(slots[slot] ?? '');
    if (!item) continue;
    const single = item.fit === 'any' || item.slots.length === 1;
    if (single) worn.push({ item, side: SIDES[slot] });
    else if (!worn.some((other) => other.item === item)) worn.push({ item });
  }
  return worn;
}
