import type { Shot } from '../shot.ts';
import type { PerspectiveView } from '../view.ts';
import type { Collision } from './collision.ts';
import { COMFORTABLE_DISTANCE, INVISIBLE_DISTANCE, SOLID_DISTANCE } from './fade.ts';
import { EYE_RADIUS, Probe } from './probe.ts';

/** Steep enough to clear the head of a hero who stands with their back to a wall. */
const STEEPEST_ELEVATION = 1.47;
/** A hero who backs toward a wall needs the room that they will use up in this time, too. */
const LOOK_AHEAD_SECONDS = 0.2;
const MOST_TURN_AHEAD = 0.7;
/** Looking less far ahead than this, in units or radians, is not worth a sweep. */
const LEAST_LOOK_AHEAD = 0.05;
/** A game may measure its hero anew each frame. The boom ignores a radius that shrinks by less than this. */
const RADIUS_SLACK = 0.3;

/** The least time between two searches: a little under four frames at 60 Hz, or two at 30 Hz. */
const SEARCH_SECONDS = 0.06;
const COARSE_STEPS = 6;
const REFINEMENTS = 3;
/** A radian of rise must win this many units of room. */
const UNITS_PER_RADIAN = 0.1;
/** Aims past the edge that it must clear, since a spring never quite arrives. */
const OVERSHOOT_RADIANS = 0.03;

const SPRING_RATE = 9;
/** The boom stays up this long after it was last needed, so that it does not bob from one pillar to the next. */
const HOLD_SECONDS = 0.8;
const HOLD_RADIANS = 0.2;
const AT_REST = 1e-5;

/** Raises the chase boom over a hero who is near a wall, by the least angle that leaves them solid. */
export class Rise {
  radians = 0;
  /** The yaw that the boom has still to make up. Set it, then call `advance`. */
  turnToCome = 0;
  private speed = 0;
  private goal = 0;
  private holdSeconds = 0;
  private secondsToSearch = 0;
  private heroRadius = 0;
  private wantedRoom = 0;
  /** The angle for `tryAngle` and the best one so far, each with its room in units. */
  private angle = 0;
  private room = 0;
  private bestAngle = 0;
  private bestRoom = 0;
  private readonly probe: Probe;
  /** On the boom as it will be once it has turned. */
  private readonly turnedProbe: Probe;

  constructor(
    private readonly shot: Shot,
    private readonly view: PerspectiveView,
    private readonly collision: Collision,
  ) {
    this.probe = new Probe(shot, view);
    this.turnedProbe = new Probe(shot, view);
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
    this.radians = Math.max(0, this.goal + (gap + drift) * kept);
    this.speed = (this.speed - SPRING_RATE * drift) * kept;
    if (Math.abs(gap) + Math.abs(this.speed) > AT_REST) return;
    this.radians = this.goal;
    this.speed = 0;
  }

  /** Swings the eye up about the pivot, after `cut` or `advance`. */
  raiseEye(): void {
    const { probe } = this;
    const radians = Math.min(this.radians, Math.max(0, STEEPEST_ELEVATION - Math.asin(probe.sin)));
    probe.reset();
    probe.goal.y = probe.length * Math.sin(radians);
    probe.goal.z = probe.length * Math.cos(radians);
    probe.toWorld(probe.goal, this.view.eye);
  }

  private chooseGoal(): void {
    const { probe, collision, shot } = this;
    if (!shot.surroundings.sweep) return;
    probe.align();
    if (this.secondsToSearch > 0) return;
    this.chooseRoom();
    const room = collision.clear * probe.length;
    const isTurning = collision.clear < 1 && Math.abs(this.turnToCome) > LEAST_LOOK_AHEAD;
    // The search would take a post that the eye is safely behind for a wall.
    if (collision.isPassing && (room >= this.wantedRoom || collision.clear === 1)) return;
    if (this.goal === 0 && room >= this.wantedRoom && !isTurning) return;

    const turn = Math.min(MOST_TURN_AHEAD, Math.max(-MOST_TURN_AHEAD, 2 * this.turnToCome));
    this.turnedProbe.turn = Math.abs(turn) > LEAST_LOOK_AHEAD ? turn : 0;
    this.turnedProbe.align();
    this.secondsToSearch = SEARCH_SECONDS;
    this.search();
    const { bestAngle, bestRoom, goal } = this;
    // With no angle that shows the hero at all, the player is better off seeing what lies ahead.
    if (goal === 0 && bestRoom <= shot.heroRadius + INVISIBLE_DISTANCE) return;
    const isHeld = this.holdSeconds > 0 && bestAngle <= goal && this.isGoalRoomy();
    const isStillNeeded = isHeld && bestAngle > Math.max(0, goal - HOLD_RADIANS);
    if (bestAngle > goal || isStillNeeded) this.holdSeconds = HOLD_SECONDS;
    if (!isHeld) this.goal = bestAngle;
  }

  /** False once the raised boom has come under something low, such as a lintel. */
  private isGoalRoomy(): boolean {
    const needed = Math.min(this.bestRoom, this.heroRadius + SOLID_DISTANCE);
    this.angle = this.goal;
    this.room = this.wantedRoom;
    this.limitRoom(this.probe);
    return this.room >= needed;
  }

  private chooseRoom(): void {
    const { probe } = this;
    const { heroRadius, hero } = this.shot;
    const { right } = this.view;
    this.heroRadius = Math.min(heroRadius + RADIUS_SLACK, Math.max(heroRadius, this.heroRadius));
    this.wantedRoom = this.heroRadius + COMFORTABLE_DISTANCE;

    const backing = (hero.velocity.z * right.x - hero.velocity.x * right.z) * LOOK_AHEAD_SECONDS;
    if (backing < LEAST_LOOK_AHEAD || this.collision.isPassing) return;
    // A level sweep tells a wall, which will use up the room, from a doorway, which will not.
    probe.reset();
    probe.goal.y = -(this.wantedRoom + backing) * probe.sin;
    probe.goal.z = (this.wantedRoom + backing) * probe.cos;
    if (!probe.move(EYE_RADIUS)) this.wantedRoom += backing;
  }

  /** Finds the least angle with the room that is wanted or, under a ceiling, the angle with the most. */
  private search(): void {
    const most = Math.max(0, STEEPEST_ELEVATION - Math.asin(this.probe.sin));
    let step = most / COARSE_STEPS;
    this.bestAngle = 0;
    this.bestRoom = -1;
    for (let index = 0; index <= COARSE_STEPS && this.bestRoom < this.wantedRoom; index++) {
      this.angle = index * step;
      this.tryAngle();
    }
    if (this.bestAngle === 0 && this.bestRoom === this.wantedRoom) return;

    for (let count = 0; count < REFINEMENTS; count++) {
      const middle = this.bestAngle;
      step /= 2;
      this.angle = middle - step;
      if (this.angle > 0) this.tryAngle();
      this.angle = middle + step;
      if (this.angle < most && this.bestRoom < this.wantedRoom) this.tryAngle();
    }
    if (this.bestRoom === this.wantedRoom) this.bestAngle += OVERSHOOT_RADIANS;
  }

  private tryAngle(): void {
    const { angle } = this;
    const roomToBeat = this.bestRoom + (angle - this.bestAngle) * UNITS_PER_RADIAN;
    this.room = this.wantedRoom;
    this.limitRoom(this.probe);
    if (this.room > roomToBeat && this.turnedProbe.turn !== 0) this.limitRoom(this.turnedProbe);
    if (this.room <= roomToBeat) return;
    this.bestAngle = angle;
    this.bestRoom = this.room;
  }

  private limitRoom(probe: Probe): void {
    const { at, goal } = probe;
    probe.reset();
    goal.y = this.room * Math.sin(this.angle);
    goal.z = this.room * Math.cos(this.angle);
    if (!probe.move(EYE_RADIUS)) this.room = Math.sqrt(at.y * at.y + at.z * at.z);
  }
}
