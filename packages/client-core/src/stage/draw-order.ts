/** Values for `renderOrder`. Heroes and everything else keep the default, 0. */
export const DRAW_ORDER = {
  scenery: -11,
  ground: -10,
  /** The depth buffer now holds what can hide a hero, and no grass or other heroes. */
  silhouette: -5,
  /** After every other solid thing, so that only the pixels left over are shaded. */
  sky: 10,
  // three draws transparent things after all of the above, in an order of their own.
  shadows: -2,
  water: -1,
} as const;
