const toSrgb = (linear: number) =>
  linear < 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;

/** A glTF's linear colour, as the data files write one. */
export function hexOf(colour: readonly number[]): string {
  const hex = colour.map((linear) =>
    Math.round(255 * toSrgb(Math.min(1, Math.max(0, linear))))
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${hex.join('')}`;
}
