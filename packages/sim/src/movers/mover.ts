import type { BakedMover } from '@tidewake/schema/internal';
import { Box3 } from 'three';
import { StillSolids, type Solids } from '../collision/solids.ts';
import { attachTo, createPose, type MoverPose } from './pose.ts';
import { PosedSolids } from './posed-solids.ts';
import type { MapTime, Switches } from './switches.ts';
import { Track, radiusOf } from './track.ts';

/** A mover's own track, or that of one which carries it. */
interface Link {
  readonly track: Track;
  /** How far the mover's solids reach from that track's origin. */
  readonly radius: number;
  /** Where the track was when the solids were last posed. */
  sample: number;
}

const carrierPose = createPose();

/** A rigid part of a map that moves. Its pose depends only on the tick and the switches, so all rooms share it. */
export class Mover {
  readonly name: string;
  readonly switch: string | undefined;
  readonly durationTicks: number;
  /** Whether it has a switch, or is carried by a mover that has. */
  readonly isSwitched: boolean;
  /** In its own frame. */
  readonly solids: Solids;
  /** All that its solids ever touch. Empty if it has none. */
  readonly range: Box3;
  /** Its own first. */
  readonly #links: Link[];
  readonly #posed: PosedSolids;

  constructor(
    readonly index: number,
    readonly baked: BakedMover,
    readonly parent: Mover | undefined,
  ) {
    this.name = baked.name;
    this.switch = baked.switch;
    this.durationTicks = baked.durationTicks;
    this.isSwitched = baked.switch !== undefined || parent?.isSwitched === true;
    this.solids = new StillSolids(baked.solids);
    this.#posed = new PosedSolids(this.solids, index);

    const isSolid = this.solids.count > 0;
    let range = isSolid ? this.solids.bounds : new Box3();
    const tracks = [new Track(baked), ...(parent ? parent.#links.map(({ track }) => track) : [])];
    this.#links = tracks.map((track) => {
      const radius = isSolid ? radiusOf(range) : 0;
      if (isSolid) range = track.sweep(range);
      return { track, radius, sample: NaN };
    });
    this.range = range;
  }

  /** In the map, with all that carries it. The tick may be fractional. */
  poseAt(tick: number, switches: Switches, out: MoverPose): MoverPose {
    const links = this.#links;
    for (let index = 0; index < links.length; index++) {
      const { track } = links[index]!;
      track.poseOf(track.sampleAt(tick, switches), index === 0 ? out : carrierPose);
      if (index > 0) attachTo(carrierPose, out);
    }
    return out;
  }

  /** Whether its pose jumps between two ticks, as at a step key. */
  leaps(fromTick: number, toTick: number, switches: Switches): boolean {
    const first = Math.min(fromTick, toTick);
    const last = Math.max(fromTick, toTick);
    for (const { track } of this.#links) if (track.leaps(first, last, switches)) return true;
    return false;
  }

  /** The most that any point of it moves from one tick to a later one, without leaps. Exactly 0 if it waits. */
  travel(fromTick: number, toTick: number, switches: Switches): number {
    let sum = 0;
    for (const { track, radius } of this.#links) sum += track.travel(fromTick, toTick, switches, radius);
    return sum;
  }

  /** Whether its pose changes at all from one tick to a later one. */
  moves(fromTick: number, toTick: number, switches: Switches): boolean {
    return this.travel(fromTick, toTick, switches) > 0 || this.leaps(fromTick, toTick, switches);
  }

  /** Its solids in the map. The next call reuses the result, and costs little if the pose is the same. */
  posedAt({ tick, switches }: MapTime): PosedSolids {
    let hasMoved = false;
    for (const link of this.#links) {
      const sample = link.track.sampleAt(tick, switches);
      hasMoved ||= sample !== link.sample;
      link.sample = sample;
    }
    if (hasMoved) {
      this.poseAt(tick, switches, this.#posed.pose);
      this.#posed.update();
    }
    return this.#posed;
  }
}

export function createMovers(baked: readonly BakedMover[]): Mover[] {
  const movers: Mover[] = [];
  for (const each of baked) {
    movers.push(new Mover(movers.length, each, each.parent === undefined ? undefined : movers[each.parent]));
  }
  return movers;
}
