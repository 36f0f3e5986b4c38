import type { MapSchema } from '@colyseus/schema';
import { writePose, type Place, type Vec2 } from '@tidewake/schema';
import { floorUnder, isWithin, type GameMap } from '@tidewake/sim';
import { Pickup } from '../shared.ts';
import type { Find } from './wash-up.ts';

export type Lying = Find &
  Place & {
    /** Made at the first try to take a piece of gear, so that the database would refuse it to a second hero. */
    uid?: string;
    readonly key: string;
    /** Somebody's write for it is under way. */
    claimed: boolean;
  };

const NOTHING: readonly Lying[] = [];

/** What lies in one room. Each thing is listed in every square it can be reached from, so a hero checks one. */
export class PickupGrid {
  private readonly squares = new Map<number, readonly Lying[]>();
  private count = 0;

  constructor(
    private readonly shown: MapSchema<Pickup>,
    private readonly reach: number,
    private readonly maps: readonly GameMap[],
  ) {}

  put(find: Find): Lying {
    const { x, z, map = 0 } = find;
    const gameMap = this.maps[map]!;
    const y = floorUnder(gameMap, find);
    // A spread at the start of this object, or of the list below, would take several times the memory.
    const lying = { key: (this.count++).toString(36), claimed: false, ...find, y, map };
    const pickup = new Pickup({ kind: find.kind });
    if (find.kind === 'gear') pickup.item = find.item;
    writePose(pickup, x, z, Math.random() * 2 * Math.PI, y - gameMap.heightAt(x, z), map);
    this.shown.set(lying.key, pickup);
    this.editSquares(lying, (list) => list.concat(lying));
    return lying;
  }

  remove(lying: Lying): void {
    if (!this.shown.has(lying.key)) return;
    this.shown.delete(lying.key);
    this.editSquares(lying, (list) => list.filter((other) => other !== lying));
  }

  has({ key }: Lying): boolean {
    return this.shown.has(key);
  }

  clear(isTaken: (lying: Lying) => boolean = () => true): void {
    for (const lying of new Set([...this.squares.values()].flat())) if (isTaken(lying)) this.remove(lying);
    for (const [square, list] of this.squares) if (list.length === 0) this.squares.delete(square);
  }

  /** What a hero who stands here could take. */
  inReach(at: Place): readonly Lying[] {
    const near = this.squares.get(this.squareAt(at.x, at.z));
    if (!near?.length) return NOTHING;
    // Judged from their floor, so that neither a jump nor a swim takes a hero out of reach.
    const { x, z, map = 0 } = at;
    const feet = { x, y: floorUnder(this.maps[map]!, at), z, map };
    return near.filter((lying) => !lying.claimed && isWithin(this.reach, lying, feet));
  }

  private editSquares({ x, z }: Vec2, edit: (list: readonly Lying[]) => readonly Lying[]): void {
    // Rounding can put the two ends of its reach two squares apart, so its own is listed too.
    const sides = [-this.reach, 0, this.reach];
    const squares = new Set(sides.flatMap((dx) => sides.map((dz) => this.squareAt(x + dx, z + dz))));
    for (const square of squares) this.squares.set(square, edit(this.squares.get(square) ?? NOTHING));
  }

  private squareAt(x: number, z: number): number {
    return Math.floor(x / (2 * this.reach)) * 0x10000 + Math.floor(z / (2 * this.reach));
  }
}
