// The tracks of a glTF's animations, as the specification says to play them.
import type { Accessor, AnimationSampler } from '@gltf-transform/core';
import { SAME_SECONDS } from '@tidewake/sim/internal';

/** Values that differ by less than this share are the same, but for rounding. */
const SAME_SHARE = 1e-5;
/** The length of a frame at the lowest rate that people animate at. */
const LONGEST_FRAME_SECONDS = 0.101;
/** A frame in which a value changes this many times as fast as in those on both sides is a leap. */
const LEAP_RATIO = 5;
/** A track with fewer keys was not sampled. */
const FEWEST_FRAMES = 8;

type Value = readonly number[];

const elementsOf = (accessor: Accessor | null): Value[] =>
  Array.from({ length: accessor?.getCount() ?? 0 }, (_, index) => accessor!.getElement<number[]>(index, []));
const dot = (a: Value, b: Value) => a.reduce((sum, part, at) => sum + part * b[at]!, 0);
const times = (value: Value, factor: number) => value.map((part) => part * factor);
const normalised = (value: Value) => times(value, 1 / Math.sqrt(dot(value, value)));
const blend = (...terms: [Value, number][]) =>
  terms[0]![0].map((_, at) => terms.reduce((sum, [value, weight]) => sum + value[at]! * weight, 0));

/** One animated property of one object. */
export class Track {
  seconds: readonly number[];
  /** Whether its keys are in order, and each has a whole value. Nothing else may be asked of one that is not. */
  readonly isSound: boolean;
  private readonly values: Value[];
  /** For a cubic track: each key's slope in, value and slope out. */
  private readonly spline: Value[] | undefined;
  private readonly isStepped: boolean;

  /** @param size the numbers in a value. 4 is a rotation */
  constructor(
    sampler: AnimationSampler | null,
    private readonly size: 1 | 3 | 4,
  ) {
    this.seconds = elementsOf(sampler?.getInput() ?? null).flat();
    const output = elementsOf(sampler?.getOutput() ?? null);
    const isCubic = sampler?.getInterpolation() === 'CUBICSPLINE';
    const perKey = this.seconds.length * (isCubic ? 3 : 1);
    // A key of shape keys has a number for each of them.
    const width = Math.floor(output.length / perKey);
    const elements =
      size === 1
        ? Array.from({ length: perKey }, (_, at) => output.slice(at * width, (at + 1) * width).flat())
        : output;
    this.isStepped = sampler?.getInterpolation() === 'STEP';
    this.spline = isCubic ? elements : undefined;
    this.values = isCubic ? elements.filter((_, at) => at % 3 === 1) : elements;
    this.isSound =
      perKey > 0 &&
      elements.length === perKey &&
      output.every((value) => value.length === size && value.every(Number.isFinite)) &&
      this.seconds.every((time, at) => Number.isFinite(time) && time >= (this.seconds[at - 1] ?? -Infinity));
  }

  get changes(): boolean {
    const { seconds, values, spline, noise } = this;
    if (seconds.at(-1) === seconds[0]) return false;
    const slopes = spline?.slice(2, -2).filter((_, at) => at % 3 < 2) ?? [];
    return (
      values.some((value) => this.distance(values[0]!, value) > noise) ||
      (this.size !== 4 && slopes.some((slope) => Math.hypot(...slope) > noise))
    );
  }

  /** Whether it is a rotation whose two keys differ only as the sines of 0° and 360° do. It does not change. */
  get isWholeTurn(): boolean {
    const [first, last, more] = this.values;
    return (
      this.size === 4 && !more && !this.changes && last?.some((part, at) => part !== first![at]) === true
    );
  }

  /**
   * A seamless loop is often exported without its last frame, which is the same as its first. This adds that frame,
   * within the same time, so that the loop has no jump and stays in step with others.
   */
  closeLoop(): void {
    const { seconds, values } = this;
    if (this.spline || this.isStepped || values.length < FEWEST_FRAMES) return;
    const [start, end] = [seconds[0]!, seconds.at(-1)!];
    const frame = end - seconds.at(-2)!;
    const gap = this.distance(values.at(-1)!, values[0]!);
    const step = Math.min(
      this.distance(values[0]!, values[1]!),
      this.distance(values.at(-2)!, values.at(-1)!),
    );
    if (frame > LONGEST_FRAME_SECONDS || gap <= this.noise || gap < step / 2 || gap > 2 * step) return;
    values.push(values[0]!);
    this.seconds = [...seconds, end + frame].map(
      (time) => start + ((time - start) * (end - start)) / (end + frame - start),
    );
  }

  /** The times at which it goes to a key at once. */
  get steps(): number[] {
    return this.seconds.filter((_, key) => key > 0 && this.stepsAfter(key - 1));
  }

  at(time: number): Value {
    const value = this.unnormalisedAt(time);
    return this.size === 4 ? normalised(value) : value;
  }

  private get noise(): number {
    return SAME_SHARE * Math.max(1, ...this.values[0]!.map(Math.abs));
  }

  private unnormalisedAt(time: number): Value {
    const { seconds, values, spline } = this;
    let [key, after] = [0, seconds.length];
    while (after - key > 1) {
      const middle = (key + after) >> 1;
      if (seconds[middle]! <= time + SAME_SECONDS) key = middle;
      else after = middle;
    }
    const [from, to] = [values[key]!, values[key + 1]];
    if (!to || this.stepsAfter(key)) return from;
    const span = seconds[key + 1]! - seconds[key]!;
    const t = Math.max(0, (time - seconds[key]!) / span);
    if (spline) {
      const eased = t * t * (3 - 2 * t);
      return blend(
        [from, 1 - eased],
        [spline[3 * key + 2]!, span * t * (1 - t) ** 2],
        [to, eased],
        [spline[3 * key + 3]!, span * t * t * (t - 1)],
      );
    }
    if (this.size !== 4) return blend([from, 1 - t], [to, t]);
    const cosine = dot(normalised(from), normalised(to));
    // The floor keeps the weights from both being 0, between two keys that are the same.
    const angle = Math.max(1e-6, Math.acos(Math.min(1, Math.abs(cosine))));
    return blend([from, Math.sin((1 - t) * angle)], [to, (cosine < 0 ? -1 : 1) * Math.sin(t * angle)]);
  }

  /** Blender samples each frame of a curve, so a key that is set to Constant comes out as a leap within one frame. */
  private stepsAfter(key: number): boolean {
    const { seconds, values } = this;
    const spanAfter = (at: number) => seconds[at + 1]! - seconds[at]!;
    const speedAfter = (at: number) =>
      values[at] && values[at + 1] ? this.distance(values[at], values[at + 1]!) / spanAfter(at) : 0;
    if (this.isStepped || spanAfter(key) === 0) return true;
    return (
      spanAfter(key) < LONGEST_FRAME_SECONDS &&
      speedAfter(key) > LEAP_RATIO * Math.max(speedAfter(key - 1), speedAfter(key + 1))
    );
  }

  /** A quaternion and its negative are one rotation. */
  private distance(a: Value, b: Value): number {
    const sign = this.size === 4 && dot(a, b) < 0 ? 1 : -1;
    return Math.hypot(...blend([a, 1], [b, sign]));
  }
}
