import { EYE_RADIUS, type Probe } from './probe.ts';

/** A line of sight is a sweep of this radius. */
const SIGHT_RADIUS = 0.05;
const SIGHT_SPACING = 0.25;
/** A thing is thin if it blocks no more lines of sight than this, side by side. Up to 0.65 u, it always is. */
const MOST_BLOCKED_SIGHTS = 3;
/** From the near side of a thin thing to its far side. */
const MOST_DEPTH = 0.9;
/** The eye's way round a thin thing: this far to one side, and this far along the boom. */
const DETOUR_WIDTH = 0.7;
const DETOUR_LENGTH = 1.6;
/** A shorter pull-in than this is not worth the sweeps that might save it. */
const LEAST_GAIN = 0.3;
/** Keeps a sweep from starting in touch with what stopped the last one. */
const SKIN = 0.02;
const MOST_OBSTACLES = 3;

/** Opposite directions, in the boom's space: the two sides of a post, and those of a rail. */
const BESIDE = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
] as const;
const OVER_AND_UNDER = [
  { x: 0, y: 1 },
  { x: 0, y: -1 },
] as const;
const SIDES = [...BESIDE, ...OVER_AND_UNDER];

type Side = (typeof SIDES)[number];

/**
 * Lets the eye stay behind a mast, a post or a rail. Two things must hold: the pivot can be seen past it on both
 * sides, which is never so of a wall, and the eye's sphere can get round it, which shows that the eye is in free space.
 * All distances are in units along the boom.
 */
export class ThinObstacles {
  /** Set these, then call `pass`: where the eye is, and where its sphere first hits something. */
  eye = 0;
  clear = 0;
  /** Whether the last `pass` moved `clear` on. */
  passed = false;
  /** Where the free stretch before the obstacle starts, where sight meets it, and a free point behind it. */
  private start = 0;
  private front = 0;
  private behind = 0;
  private blockedSights = 0;

  constructor(private readonly probe: Probe) {}

  /** Moves `clear` on past thin things, but only those that the eye is already behind: it never goes through one. */
  pass(): void {
    const { probe } = this;
    // One more is allowed once the eye is behind something, so that a thing of just the limit's width cannot flicker.
    const mostBlocked = MOST_BLOCKED_SIGHTS + (this.passed ? 1 : 0);
    this.passed = false;
    this.start = 0;
    for (let count = 0; count < MOST_OBSTACLES; count++) {
      if (this.eye - this.clear < LEAST_GAIN || !this.canPass(mostBlocked)) return;
      this.passed = true;
      probe.reset();
      probe.at.z = this.start = this.behind;
      probe.goal.z = probe.length;
      probe.move(EYE_RADIUS);
      this.clear = probe.at.z;
    }
  }

  private canPass(mostBlocked: number): boolean {
    const { probe } = this;
    probe.reset();
    probe.at.z = this.start;
    probe.goal.z = Math.min(this.eye, this.clear + DETOUR_LENGTH);
    // The sphere may only graze something, which then hides nothing.
    if (probe.move(SIGHT_RADIUS)) return this.findDetour();
    this.front = probe.at.z;
    const isNarrow = this.isNarrow(BESIDE, mostBlocked) || this.isNarrow(OVER_AND_UNDER, mostBlocked);
    return isNarrow && this.findDetour() && this.isShallow();
  }

  private isNarrow(sides: readonly [Side, Side], mostBlocked: number): boolean {
    this.blockedSights = 1;
    return this.seesPast(sides[0], mostBlocked) && this.seesPast(sides[1], mostBlocked);
  }

  /** Fans lines of sight out to one side, until one gets past the obstacle or too many are blocked. */
  private seesPast(side: Side, mostBlocked: number): boolean {
    const { probe, start, front } = this;
    const toMiddle = front - start + MOST_DEPTH / 3;
    const toEnd = toMiddle + MOST_DEPTH / 3;
    for (let line = 1; this.blockedSights <= mostBlocked; line++, this.blockedSights++) {
      const offset = (line * SIGHT_SPACING * toEnd) / toMiddle;
      probe.reset();
      probe.at.z = start;
      probe.goal.x = side.x * offset;
      probe.goal.y = side.y * offset;
      probe.goal.z = start + toEnd;
      if (probe.move(SIGHT_RADIUS)) return true;
    }
    return false;
  }

  private findDetour(): boolean {
    for (let index = 0; index < SIDES.length; index++) if (this.getsRound(SIDES[index]!)) return true;
    return false;
  }

  /** Takes the eye's sphere out to one side, along the boom and back onto it. Sets `behind`. */
  private getsRound(side: Side): boolean {
    const { probe, clear } = this;
    const { at, goal } = probe;
    probe.reset();
    at.z = goal.z = Math.max(this.start, clear - SKIN);
    goal.x = side.x * DETOUR_WIDTH;
    goal.y = side.y * DETOUR_WIDTH;
    probe.move(EYE_RADIUS);

    goal.x = at.x *= 1 - SKIN;
    goal.y = at.y *= 1 - SKIN;
    goal.z = Math.min(this.eye, clear + DETOUR_LENGTH);
    if (!probe.move(EYE_RADIUS)) at.z -= SKIN;
    if (at.z - clear < LEAST_GAIN) return false;

    goal.x = goal.y = 0;
    goal.z = this.behind = at.z;
    return probe.move(EYE_RADIUS);
  }

  /** Looks back from behind the obstacle, in case the detour went round the end of a wall as well. */
  private isShallow(): boolean {
    const { probe } = this;
    probe.reset();
    probe.at.z = this.behind;
    probe.goal.z = this.front + MOST_DEPTH;
    return probe.at.z <= probe.goal.z || probe.move(SIGHT_RADIUS);
  }
}
