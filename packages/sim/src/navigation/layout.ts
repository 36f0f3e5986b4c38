import { isMet, type DriveState } from './drives.ts';
import { CLOSED, type NavigationMesh } from './mesh.ts';

/** Which squares of a mesh are there, and which are joined, for one state of its drives. */
export class Layout {
  private readonly absent = new Set<number>();
  /** A union-find over the baked regions, which squares with a condition join. */
  private readonly joinedTo = new Map<number, number>();

  /** @param states with none, every square is there, as if each gate were open and each bridge were down */
  constructor(
    private readonly mesh: NavigationMesh,
    states: readonly DriveState[] | undefined,
  ) {
    const { conditions, firstLinks, links } = mesh;
    for (const [square, condition] of conditions)
      if (states && !isMet(condition, states)) this.absent.add(square);
    for (const square of conditions.keys()) {
      if (!this.has(square)) continue;
      for (const other of links.subarray(firstLinks[square], firstLinks[square + 1])) {
        const [a, b] = [this.regionOf(square), this.regionOf(other)];
        if (b !== CLOSED && a !== b) this.joinedTo.set(Math.max(a, b), Math.min(a, b));
      }
    }
  }

  has(square: number): boolean {
    return !this.absent.has(square);
  }

  /** A way joins two squares only if they have the same. `CLOSED` if no path may enter it. */
  regionOf(square: number): number {
    if (!this.has(square)) return CLOSED;
    const { joinedTo } = this;
    const baked = this.mesh.regions[square]!;
    let region = baked;
    while (joinedTo.has(region)) region = joinedTo.get(region)!;
    if (region !== baked) joinedTo.set(baked, region);
    return region;
  }
}
