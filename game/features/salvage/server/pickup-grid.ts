import { randomUUID } from 'node:crypto';
import type { MapSchema } from '@colyseus/schema';
import { writePose, type Vec2 } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import { Pickup } from '../shared.ts';
import type { Find } from './wash-up.ts';

export type Lying = Find & {
  /** Becomes the uid of a piece of gear, so that the database would refuse it to a second hero. */
  readonly uid: string;
  readonly key: string;
  /** Somebody's write for it is under way. */
  claimed: boolean;
};

const NOTHING: readonly Lying[] = [];

/** What lies on one island. Each thing is listed in every square it can be reached from, so a hero checks one. */
export class PickupGrid {
  private readonly squares = new Map<number, readonly Lying[]>();
  private count = 0;

  constructor(
    private readonly shown: MapSchema<Pickup>,
    private readonly reach: number,
  ) {}

  put(find: Find): void {
    const lying = { ...find, uid: randomUUID(), key: (this.count++).toString(36), claimed: false };
    const pickup = new Pickup({ kind: find.kind });
    if (find.kind === 'gear') pickup.item = find.item;
    writePose(pickup, find.x, find.z, Math.random() * 2 * Math.PI);
    this.shown.set(lying.key, pickup);
    this.editSquares(lying, (list) => [...list, lying]);
  }

  remove(lying: Lying): void {
    if (!this.shown.has(lying.key)) return;
    this.shown.delete(lying.key);
    this.editSquares(lying, (list) => list.filter((other) => other !== lying));
  }

  clear(): void {
    for (const lying of new Set([...this.squares.values()].flat())) this.remove(lying);
    this.squares.clear();
  }

  /** What a hero who stands here could take. */
  inReach(at: Vec2): readonly Lying[] {
    const near = this.squares.get(this.squareAt(at.x, at.z));
    return near?.filter((lying) => !lying.claimed && groundDistance(lying, at) <= this.reach) ?? NOTHING;
  }

  private editSquares({ x, z }: Vec2, edit: (list: readonly Lying[]) => readonly Lying[]): void {
    const sides = [-this.reach, this.reach];
    const squares = new Set(sides.flatMap((dx) => sides.map((dz) => this.squareAt(x + dx, z + dz))));
    for (const square of squares) this.squares.set(square, edit(this.squares.get(square) ?? NOTHING));
  }

  private squareAt(x: number, z: number): number {
    return Math.floor(x / (2 * this.reach)) * 0x10000 + Math.floor(z / (2 * this.reach));
  }
}
