/** The demo's world, in which health and bags change only when a test changes them. */
export const CALM_WORLD = {
  vitals: { campHealPerSecond: 0 },
  crabs: { perTide: 0 },
  salvage: { piecesPerTide: 0, piecesPerPlayer: 0, gearPerTide: 0 },
};
