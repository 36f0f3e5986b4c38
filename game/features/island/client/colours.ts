// In sRGB, to go with the engine's `PALETTE`.
export const LEAF = '#3f9648';
export const YOUNG_LEAF = '#7cc04f';
export const FLAME = '#ff8a2b';
