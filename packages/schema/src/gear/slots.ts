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

export type Slot = (typeof SLOTS)[number];

export const BAG_SIZE = 24;
