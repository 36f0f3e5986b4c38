export const ARMOUR_SLOTS = [
  'head',
  'chest',
  'abdomen',
  'upperArms',
  'lowerArms',
  'hands',
  'upperLegs',
  'lowerLegs',
  'feet',
] as const;

export const OTHER_SLOTS = [
  'neck',
  'leftWrist',
  'rightWrist',
  'leftRing',
  'rightRing',
  'weapon',
  'ammo',
  'shield',
  'shirt',
  'pants',
  'trinket',
  'cloak',
] as const;

export const SLOTS = [...ARMOUR_SLOTS, ...OTHER_SLOTS] as const;

/** A place where a hero wears an item, such as `'head'` or `'weapon'`. */
export type Slot = (typeof SLOTS)[number];

/** The most items that a hero's bag holds. What they wear does not count. */
export const BAG_SIZE = 24;
