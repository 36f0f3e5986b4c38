/** Fine enough for a smooth waterline on ground that rises a centimetre in a metre. */
const STEPS_PER_UNIT = 512;

/** What a point's height would be if the ground went on as it does at the three points before it. */
function onPlane(steps: ArrayLike<number>, index: number, side: number): number {
  return (steps[index - 1] ?? 0) + (steps[index - side] ?? 0) - (steps[index - side - 1] ?? 0);
}

/** Smooth ground twists out of that plane about as much as it does at the points nearby. */
function expected(steps: ArrayLike<number>, index: number, side: number): number {
  const twistAt = (before: number) => (steps[before] ?? 0) - onPlane(steps, before, side);
  const twist = (twistAt(index - 1) + twistAt(index - side) + twistAt(index - side + 1)) / 3;
  return onPlane(steps, index, side) + Math.round(twist);
}

/** Rounds heights, and keeps only how each differs from what its neighbours suggest. Small numbers compress well. */
export function packHeights(heights: Float32Array, side: number): number[] {
  const steps = Array.from(heights, (height) => Math.round(height * STEPS_PER_UNIT));
  return steps.map((height, index) => height - expected(steps, index, side) || 0);
}

export function unpackHeights(differences: readonly number[], side: number): Float32Array {
  const steps = new Float64Array(differences.length);
  differences.forEach((difference, index) => (steps[index] = difference + expected(steps, index, side)));
  return Float32Array.from(steps, (height) => height / STEPS_PER_UNIT);
}
