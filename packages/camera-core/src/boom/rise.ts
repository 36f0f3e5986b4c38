import type { Shot } from '../shot.ts';
import type { PerspectiveView } from '../view.ts';
import { AngleSearch, STEEPEST_ELEVATION } from './angle-search.ts';
import type { Collision } from './collision.ts';
import { COMFORTABLE_DISTANCE, INVISIBLE_DISTANCE, SOLID_DISTANCE } from './fade.ts';
import { EYE_RADIUS, Probe } from './probe.ts';

/** A hero who backs toward a wall needs the room that they will use up in this time, too. */
const LOOK_AHEAD_SECONDS = 0.2;
const MOST_TURN_AHEAD = 0.7;
/** Looking less far ahead than this, in units or radians, is not worth a sweep. */
const LEAST_LOOK_AHEAD = 0.05;
/** A game may measure its hero anew each frame. The boom ignores a radius that shrinks by less than this. */
const RADIUS_SLACK = 0.3;

/** The least time between two searches: a little under four frames at 60 Hz, or two at 30 Hz. */
const SEARCH_SECONDS = 0.06;

const SPRING_RATE = 9;
/** The boom stays up this long after it was last needed, so that it does not bob from one pillar to the next. */
const HOLD_SECONDS = 0.8;
const HOLD_RADIANS = 0.2;
const AT_REST = 1e-5;

/** Raises the chase boom over a hero who is near a wall, by the least angle that leaves them solid. Under a low ceiling it dips. */
export class Rise {
  /** Negative for a dip. */
  radians = 0;
  /** The yaw that the boom has still to make up. Set it, then call `advance`. */
  turnToCome = 0;
  /** The share of `radians` that `raiseEye` applies. */
  share = 1;
  private speed = 0;
  private goal = 0;
  private holdSeconds = 0;
  private secondsToSearch = 0;
  private heroRadius = 0;
  private readonly probe: Probe;
  private readonly search: AngleSearch;

  constructor(
    private readonly shot: Shot,
    private readonly view: PerspectiveView,
    private readonly collision: Collision,
  ) {
    this.probe = new Probe(shot, view);
    this.search = new AngleSearch(shot, view, this.probe);
  }

  /** Goes straight to the best angle. As for `advance`, the view must hold the boom as it is without a rise. */
  cut(): void {
    this.radians = this.speed = this.goal = this.heroRadius = this.turnToCome = 0;
    this.holdSeconds = this.secondsToSearch = 0;
    this.collision.measure();
    this.chooseGoal();
    this.radians = this.goal;
  }

  advance(): void {
    const { dtSeconds } = this.shot;
    this.holdSeconds = Math.max(0, this.holdSeconds - dtSeconds);
    this.secondsToSearch = Math.max(0, this.secondsToSearch - dtSeconds);
    this.chooseGoal();
    if (this.radians === this.goal && this.speed === 0) return;

    // A critically damped spring, solved exactly.
    const gap = this.radians - this.goal;
    const drift = (this.speed + SPRING_RATE * gap) * dtSeconds;
    const kept = Math.exp(-SPRING_RATE * dtSeconds);
    this.radians = this.goal + (gap + drift) * kept;
    this.speed = (this.speed - SPRING_RATE * drift) * kept;
    if (Math.abs(gap) + Math.abs(this.speed) > AT_REST) return;
    this.radians = this.goal;
    this.speed = 0;
  }

  /** Swings the eye up about the pivot, after `cut` or `advance`. */
  raiseEye(): void {
    const { probe } = this;
    const radians = Math.min(
      this.radians * this.share,
      Math.max(0, STEEPEST_ELEVATION - Math.asin(probe.sin)),
    );
    probe.reset();
    probe.goal.y = probe.length * Math.sin(radians);
    probe.goal.z = probe.length * Math.cos(radians);
    probe.toWorld(probe.goal, this.view.eye);
  }

  private chooseGoal(): void {
    const { probe, search, collision, shot } = this;
    if (!shot.surroundings.sweep) return;
    probe.align();
    if (this.secondsToSearch > 0) return;
    this.chooseRoom();
    const room = collision.clear * probe.length;
    const isTurning = collision.clear < 1 && Math.abs(this.turnToCome) > LEAST_LOOK_AHEAD;
    // The search would take a post that the eye is safely behind for a wall.
    if (collision.isPassing && (room >= search.wantedRoom || collision.clear === 1)) return;
    if (this.goal === 0 && room >= search.wantedRoom && !isTurning) return;

    const turn = Math.min(MOST_TURN_AHEAD, Math.max(-MOST_TURN_AHEAD, 2 * this.turnToCome));
    search.turn = Math.abs(turn) > LEAST_LOOK_AHEAD ? turn : 0;
    search.run();
    this.secondsToSearch = SEARCH_SECONDS;
    // With no angle that shows the hero at all, the player is better off seeing what lies ahead.
    if (this.goal !== 0 || search.bestRoom > shot.heroRadius + INVISIBLE_DISTANCE) this.takeBestAngle();
  }

  /** Goes further at once, and comes back only after the hold, or when it runs into something such as a lintel. */
  private takeBestAngle(): void {
    const { search, goal } = this;
    const { bestAngle } = search;
    const isFurther = Math.abs(bestAngle) > Math.abs(goal);
    search.angle = goal;
    const isHeld = this.holdSeconds > 0 && !isFurther && search.isRoomy();
    const isStillNeeded = isHeld && bestAngle !== 0 && Math.abs(goal - bestAngle) < HOLD_RADIANS;
    if (isFurther || isStillNeeded) this.holdSeconds = HOLD_SECONDS;
    if (!isHeld) this.goal = bestAngle;
  }

  private chooseRoom(): void {
    const { probe, search } = this;
    const { heroRadius, hero } = this.shot;
    const { right } = this.view;
    this.heroRadius = Math.min(heroRadius + RADIUS_SLACK, Math.max(heroRadius, this.heroRadius));
    search.wantedRoom = this.heroRadius + COMFORTABLE_DISTANCE;
    search.solidRoom = this.heroRadius + SOLID_DISTANCE;

    const backing = (hero.velocity.z * right.x - hero.velocity.x * right.z) * LOOK_AHEAD_SECONDS;
    if (backing < LEAST_LOOK_AHEAD || this.collision.isPassing) return;
    // A level sweep tells a wall, which will use up the room, from a doorway, which will not.
    probe.reset();
    probe.goal.y = -(search.wantedRoom + backing) * probe.sin;
    probe.goal.z = (search.wantedRoom + backing) * probe.cos;
    if (!probe.move(EYE_RADIUS)) search.wantedRoom += backing;
  }
}
