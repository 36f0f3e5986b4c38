import type { Vec2 } from '@tidewake/schema';
import { groundDistance } from '../plane.ts';
import type { Floors, Waypoint } from './floors.ts';

interface Visit {
  /** The way on toward the goal: where it leaves this square, and where it enters the `next`. */
  exit: Waypoint;
  next?: { entry: Waypoint; visit: Visit };
  /** Of the way from `exit` to the goal. */
  cost: number;
  /** The same, with the least that the rest can cost. */
  estimate: number;
  isSettled: boolean;
}

/** A* over the squares, backward from one goal. It can be resumed, so a crowd with one goal shares one search. */
export class Search {
  private readonly visits = new Map<number, Visit>();
  /** A binary heap, with the lowest estimate first. */
  private readonly queue: Visit[] = [];
  /** Where the first to ask stood. */
  private readonly toward: Vec2;

  constructor(
    private readonly floors: Floors,
    goal: Waypoint,
    { x, z }: Vec2,
  ) {
    this.toward = { x, z };
    this.add({ exit: goal, cost: 0, estimate: 0, isSettled: false });
  }

  get size(): number {
    return this.visits.size;
  }

  /** The points at which the way from a square leaves and enters squares. Undefined if it costs more than `most`. */
  wayFrom(start: Waypoint, most: number): Waypoint[] | undefined {
    const highest = most + groundDistance(start, this.toward);
    while (!this.visits.get(start.square)?.isSettled) {
      if (!this.queue[0] || this.queue[0].estimate > highest) return undefined;
      this.settle(this.take());
    }
    const points: Waypoint[] = [];
    for (let visit = this.visits.get(start.square)!; visit.next; { visit } = visit.next)
      points.push(visit.exit, visit.next.entry);
    return points;
  }

  private settle(visit: Visit): void {
    const { floors, toward } = this;
    const { firstLinks, links, costs } = floors.mesh;
    const { square } = visit.exit;
    if (this.visits.get(square) !== visit) return;
    visit.isSettled = true;
    for (let link = firstLinks[square]!; link < firstLinks[square + 1]!; link++) {
      const other = links[link]!;
      const known = this.visits.get(other);
      if (known?.isSettled || !floors.layout.has(other)) continue;
      const [entry, exit] = floors.crossing(visit.exit, other, toward);
      const cost =
        visit.cost + groundDistance(visit.exit, entry) + groundDistance(entry, exit) * costs[other]!;
      const estimate = cost + groundDistance(exit, toward);
      if (!known || estimate < known.estimate)
        this.add({ exit, next: { entry, visit }, cost, estimate, isSettled: false });
    }
  }

  private add(visit: Visit): void {
    const { queue } = this;
    this.visits.set(visit.exit.square, visit);
    let at = queue.length;
    for (; at > 0 && queue[(at - 1) >> 1]!.estimate > visit.estimate; at = (at - 1) >> 1)
      queue[at] = queue[(at - 1) >> 1]!;
    queue[at] = visit;
  }

  private take(): Visit {
    const { queue } = this;
    const [first, last] = [queue[0]!, queue.pop()!];
    let at = 0;
    for (let child = 1; child < queue.length; child = 2 * at + 1) {
      if (child + 1 < queue.length && queue[child + 1]!.estimate < queue[child]!.estimate) child++;
      if (queue[child]!.estimate >= last.estimate) break;
      queue[at] = queue[child]!;
      at = child;
    }
    if (queue.length > 0) queue[at] = last;
    return first;
  }
}
