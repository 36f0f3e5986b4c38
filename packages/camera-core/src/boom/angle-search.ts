import type { Shot } from '../shot.ts';
import type { PerspectiveView } from '../view.ts';
import { EYE_RADIUS, Probe } from './probe.ts';

/** Steep enough to clear the head of a hero who stands with their back to a wall. */
export const STEEPEST_ELEVATION = 1.47;
/** Low enough to pass under whatever the hero can. */
const LOWEST_ELEVATION = -0.1;

const COARSE_STEPS = 6;
const REFINEMENTS = 3;
/** A radian of rise must win this many units of room. */
const UNITS_PER_RADIAN = 0.1;
/** Aims past the edge that it must clear, since a spring never quite arrives. */
const OVERSHOOT_RADIANS = 0.03;

/** Looks for the angle by which to raise a boom, or to lower it under a ceiling. Room is in units from the pivot. */
export class AngleSearch {
  /** Set these, then call `run`: the room to look for, the least that leaves the hero solid, and the yaw to look ahead by. */
  wantedRoom = 0;
  solidRoom = 0;
  turn = 0;
  bestAngle = 0;
  bestRoom = 0;
  /** The angle that is being tried. */
  angle = 0;
  private room = 0;
  private step = 0;
  private limit = 0;
  private readonly turnedProbe: Probe;

  /** `probe` must be aligned with the boom before each search. */
  constructor(
    shot: Shot,
    view: PerspectiveView,
    private readonly probe: Probe,
  ) {
    this.turnedProbe = new Probe(shot, view);
  }

  /** After `run`: whether `angle` would leave the hero solid, or do as well as the best. */
  isRoomy(): boolean {
    this.room = this.wantedRoom;
    this.limitRoom(this.probe);
    return this.room >= Math.min(this.bestRoom, this.solidRoom);
  }

  /** Finds the least angle with the room that is wanted or, failing that, the angle with the most. */
  run(): void {
    this.turnedProbe.turn = this.turn;
    this.turnedProbe.align();
    this.angle = this.bestAngle = 0;
    this.bestRoom = -1;
    this.tryAngle();
    // A dip comes first, since it keeps more of the player's view. Only something overhead makes one worth while.
    if (this.bestRoom < this.wantedRoom) this.searchDown();
    if (this.bestRoom < this.wantedRoom) this.searchUp();
    if (this.bestRoom === this.wantedRoom) this.bestAngle += Math.sign(this.bestAngle) * OVERSHOOT_RADIANS;
  }

  private searchDown(): void {
    this.angle = this.step = this.limit = LOWEST_ELEVATION - Math.asin(this.probe.sin);
    if (this.limit >= 0) return;
    this.measureRoom();
    if (this.room >= this.solidRoom && this.keepIfBest()) this.refine();
  }

  private searchUp(): void {
    this.limit = STEEPEST_ELEVATION - Math.asin(this.probe.sin);
    if (this.limit <= 0) return;
    this.step = this.limit / COARSE_STEPS;
    for (let index = 1; index <= COARSE_STEPS && this.bestRoom < this.wantedRoom; index++) {
      this.angle = index * this.step;
      this.tryAngle();
    }
    if (this.bestAngle >= 0) this.refine();
  }

  /** Tries ever smaller steps to each side of the best angle, between 0 and `limit`. */
  private refine(): void {
    for (let count = 0; count < REFINEMENTS; count++) {
      const middle = this.bestAngle;
      this.step /= 2;
      this.angle = middle - this.step;
      if (this.angle / this.limit > 0) this.tryAngle();
      this.angle = middle + this.step;
      if (this.angle / this.limit < 1 && this.bestRoom < this.wantedRoom) this.tryAngle();
    }
  }

  private tryAngle(): void {
    this.measureRoom();
    this.keepIfBest();
  }

  private measureRoom(): void {
    this.room = this.wantedRoom;
    this.limitRoom(this.probe);
    if (this.room >= this.bestRoom && this.turn !== 0) this.limitRoom(this.turnedProbe);
  }

  private keepIfBest(): boolean {
    const { angle, room } = this;
    if (room - this.bestRoom <= (Math.abs(angle) - Math.abs(this.bestAngle)) * UNITS_PER_RADIAN) return false;
    this.bestAngle = angle;
    this.bestRoom = room;
    return true;
  }

  private limitRoom(probe: Probe): void {
    const { at, goal } = probe;
    probe.reset();
    goal.y = this.room * Math.sin(this.angle);
    goal.z = this.room * Math.cos(this.angle);
    if (!probe.move(EYE_RADIUS)) this.room = Math.sqrt(at.y * at.y + at.z * at.z);
  }
}
