/** The areas of a hero that only one layer may show in: armour, else clothes, else the body. */
export type Region =
  | 'crown'
  | 'nape'
  | 'ears'
  | 'face'
  | 'chest'
  | 'abdomen'
  | 'hips'
  | 'upperArms'
  | 'lowerArms'
  | 'hands'
  | 'upperLegs'
  | 'lowerLegs'
  | 'feet'
  | 'tail';

/**
 * Every part that an item may show, with the regions that it takes over. A part with none lies on top of
 * whatever is there. The client has a shape for each name, in `hero/shapes/`.
 */
export const PARTS = {
  strawHat: ['crown'],
  bandana: ['crown'],
  tricorn: ['crown'],
  helm: ['crown', 'nape'],
  horns: [],
  plume: [],
  divingHelm: ['crown', 'nape', 'ears', 'face'],
  coralCrown: [],

  shirt: ['chest'],
  shirtHem: ['abdomen'],
  shortSleeves: ['upperArms'],
  jersey: ['chest'],
  jerseyHem: ['abdomen'],
  jerseySleeves: ['upperArms'],
  jerseyCuffs: ['lowerArms'],
  trouserSeat: ['hips'],
  trouserLegs: ['upperLegs'],
  trouserCuffs: ['lowerLegs'],
  baggyShorts: ['upperLegs'],

  breastplate: ['chest'],
  jerkin: ['chest'],
  carapace: ['chest'],
  mailCoat: ['chest', 'abdomen', 'hips'],
  mailSleeves: ['upperArms'],
  sash: ['abdomen'],
  fauld: ['abdomen', 'hips'],
  pauldrons: ['upperArms'],
  conchShoulders: ['upperArms'],
  bracers: ['lowerArms'],
  finnedVambraces: ['lowerArms'],
  gloves: ['hands'],
  claws: ['hands'],
  cuisses: ['upperLegs'],
  greaves: ['lowerLegs'],
  legWraps: ['lowerLegs'],
  waderLegs: ['hips', 'upperLegs', 'lowerLegs'],
  boots: ['feet'],
  flippers: ['feet'],

  stick: [],
  cutlass: [],
  oar: [],
  trident: [],
  gaff: [],
  bow: [],
  wand: [],
  anchor: [],
  roundShield: [],
  turtleShield: [],
  lifeRing: [],

  scarf: [],
  toothNecklace: [],
  bangle: [],
  beads: [],
  gemRing: [],
  pearlRing: [],
  quiver: [],
  pouch: [],
  lantern: [],
  parrot: [],
  cloak: ['tail'],
  mantle: [],
  kelpCloak: ['tail'],
  fruit: [],
} as const satisfies Record<string, readonly Region[]>;

/** The parts that the built-in bodies are made of. */
export const BODY_PARTS = {
  head: ['face'],
  islanderFace: ['face'],
  finfolkFace: ['face'],
  beard: ['face'],
  roundEars: ['ears'],
  finEars: ['ears'],
  fringe: ['face'],
  tousledHair: ['crown'],
  ponytail: ['nape'],
  topknot: ['crown'],
  croppedHair: ['nape'],
  crest: ['crown'],
  spines: ['crown'],
  fronds: ['nape'],
  barbels: ['face'],
  tail: ['tail'],
  bareChest: ['chest'],
  vest: ['chest'],
  bareBelly: ['abdomen'],
  drawers: ['hips'],
  bareUpperArms: ['upperArms'],
  bareLowerArms: ['lowerArms'],
  bareHands: ['hands'],
  bareUpperLegs: ['upperLegs'],
  bareLowerLegs: ['lowerLegs'],
  bareFeet: ['feet'],
} as const satisfies Record<string, readonly Region[]>;

export type ItemPartName = keyof typeof PARTS;
export type BodyPartName = keyof typeof BODY_PARTS;
export type PartName = ItemPartName | BodyPartName;
