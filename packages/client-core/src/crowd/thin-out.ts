/** A name on the screen: the middle of its bottom edge, and its size. */
export interface Label {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function overlap(a: Label, b: Label): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

/** The labels that can all be read at once. Of two that overlap, the earlier stays. */
export function thinOut<Each extends Label>(labels: readonly Each[]): Set<Each> {
  const kept: Each[] = [];
  for (const label of labels) if (!kept.some((other) => overlap(label, other))) kept.push(label);
  return new Set(kept);
}
