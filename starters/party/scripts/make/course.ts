// The race course. It runs north, and `at(x, y, north)` counts from the start.
//
// A hero runs 7 u/s. A jump clears 1.5 u of height or a gap of 5 u, and a double jump 2.9 u or 9 u.
// Every race starts on a beat of 4 s. Each mover looks the same after one beat, or has changed places with its twin.
import type { Node } from '@gltf-transform/core';
import { rainbow, type Colour } from './parts/palette.ts';
import { ToyLevel, type Point } from './parts/toy-level.ts';

const BEAT_SECONDS = 4;
const LANES = 8;
const NORTH = { yawDegrees: 90 };

const level = new ToyLevel();
const at = (x: number, y: number, north: number): Point => [x, y, -north];
const made = { waypoints: 0, checkpoints: 0 };

/** Bots run from each of these to the next. */
function route(...points: Point[]): void {
  for (const point of points) {
    const order = ++made.waypoints;
    level.marker(`waypoint-${order}`, point, { type: 'waypoint', order });
  }
}

function deck(y: number, from: number, to: number, width: number, colour: Colour, height = 1.2): void {
  level.block({ top: at(0, y, (from + to) / 2), size: [width, height, to - from], colour });
}

/** An arrow on the floor, which points north until it is turned. */
function arrow(top: Point, colour: Colour = 'cream', yawDegrees = 0): void {
  const half = (yawDegrees * Math.PI) / 360;
  const parent = level.group('arrow', top).setRotation([0, Math.sin(half), 0, Math.cos(half)]);
  for (const side of [-1, 1]) {
    const look = { colour, parent, isSolid: false, yawDegrees: side * 45 };
    level.block({ ...look, top: [side * 0.42, 0.03, 0], size: [0.4, 0.06, 1.6] });
  }
}

/** A green island, 10 u square, with a gate on its near edge. Whoever sets foot on it has passed. */
function checkpoint(y: number, north: number, { height = 1.2, isFinish = false, isFork = false } = {}): void {
  const order = ++made.checkpoints;
  const spawn = `after-${order}`;
  level.marker(`checkpoint-${order}`, at(0, y, north), { type: 'checkpoint', order, radius: 5.2, spawn });
  level.marker(spawn, at(0, y, north - 1), { type: 'spawn', home: false, ...NORTH });
  deck(y, north - 5, north + 5, 10, 'mint', height);

  const look = { colour: 'mint', isSolid: false, glows: true } as const;
  for (const x of [-4.6, 4.6])
    level.disc({ ...look, top: at(x, y + 6, north - 4.5), radius: 0.3, height: 6 });
  if (isFinish) return chequer(y + 7.6, north - 4.5);
  level.block({ ...look, top: at(0, y + 6.6, north - 4.5), size: [10.4, 0.8, 0.8] });
  if (!isFork) arrow(at(0, y, north + 3));
}

function chequer(y: number, north: number): void {
  for (let square = 0; square < 20; square++) {
    const [column, row] = [square % 10, Math.floor(square / 10)];
    const colour = (column + row) % 2 === 0 ? 'cream' : 'plum';
    level.block({
      top: at(column - 4.5, y - row, north),
      size: [1, 1, 0.4],
      colour,
      isSolid: false,
      glows: true,
    });
  }
}

/** Turns a mover once round in this many beats. A negative number turns it clockwise. */
function spin(mover: Node, beats: number): void {
  const quarters = [0, 1, 2, 3, 4].map((quarter): [number, Point] => [
    (quarter / 4) * Math.abs(beats) * BEAT_SECONDS,
    [0, Math.sign(beats) * 90 * quarter, 0],
  ]);
  level.animate(mover, { degrees: Object.fromEntries(quarters) });
}

/** Takes a mover there and back in this many beats, with a wait at each end. */
function shuttle(mover: Node, from: Point, to: Point, beats: number): void {
  const seconds = beats * BEAT_SECONDS;
  const keys = { 0: from, [0.17 * seconds]: from, [seconds / 2]: to, [0.67 * seconds]: to, [seconds]: from };
  level.animate(mover, { at: keys, between: 'smooth' });
}

// The start. The lanes lie on an arc, so each is as far from the first gate. The middle ones fill first.
deck(0, -7, 12, 14, 'cream');
for (let lane = 0; lane < LANES; lane++) {
  const x = (lane % 2 === 0 ? 1 : -1) * (0.75 + 1.5 * Math.floor(lane / 2));
  const north = 39 - Math.sqrt(39 ** 2 - x ** 2);
  level.marker(`start-${lane}`, at(x, 0, north), { type: 'spawn', ...NORTH });
}
level.block({ top: at(0, 0.03, 1.5), size: [13.4, 0.06, 0.5], colour: 'plum', isSolid: false });
arrow(at(0, 0, 7), 'pink');

// Two easy gaps, and a wall that teaches the double jump where a miss costs nothing.
deck(0, 14, 21, 12, 'pink');
deck(0.8, 23.5, 34, 10, 'orange');
checkpoint(2.8, 39, { height: 3.2 });
route(at(0, 0, 10), at(0, 2.8, 40));

// Sweeping bars, to jump over. Floors that overlap differ a little in height, or they would flicker.
for (const [y, north, beats] of [
  [2.76, 50, 2],
  [2.72, 62, -2],
] as const) {
  level.disc({ top: at(0, y, north), radius: 6.8, height: 1, colour: 'sky' });
  const bar = level.block({
    name: 'Sweeper',
    top: at(0, 3.6, north),
    size: [11.2, 0.6, 0.6],
    colour: 'pink',
  });
  level.disc({ top: [0, 0.3, 0], radius: 0.7, height: 1.1, colour: 'plum', parent: bar });
  spin(bar, beats);
}
checkpoint(2.8, 73);
route(at(-2, 2.8, 50), at(2, 2.8, 62), at(2.5, 2.8, 74));

// Two ferries that take turns. A double jump reaches one that is on its way.
for (const side of [-1, 1]) {
  const [near, far] = [at(side * 2.5, 2.8, 81.2), at(side * 2.5, 2.8, 90.8)];
  const ferry = level.block({ name: 'Ferry', top: near, size: [4.8, 0.8, 6], colour: 'orange' });
  shuttle(ferry, side > 0 ? near : far, side > 0 ? far : near, 2);
}
checkpoint(2.8, 99, { isFork: true });
route(at(2.5, 2.8, 100));

// The safe way bends east, over three turntables.
for (const [index, top] of [at(8, 2.8, 109), at(15.5, 2.8, 119), at(8, 2.8, 129)].entries()) {
  const table = level.disc({ name: 'Turntable', top, radius: 5.2, height: 1, colour: 'lilac' });
  for (const yawDegrees of [0, 90]) {
    const stripe = { colour: 'cream', parent: table, isSolid: false, yawDegrees } as const;
    level.block({ ...stripe, top: [0, 0.03, 0], size: [9, 0.06, 0.6] });
  }
  spin(table, index % 2 === 0 ? 4 : -4);
  route(top);
}
arrow(at(3.2, 2.8, 102.4), 'lilac', -40);

// The short cut: two double jumps onto small stones, and a pad.
arrow(at(-3.2, 2.8, 102.4), 'yellow');
for (const north of [111, 120])
  level.disc({ top: at(-3, 2.8, north), radius: 1.5, height: 2, colour: 'yellow', glows: true });
level.marker('short-cut', at(-3, 2.8, 120), { type: 'pad', to: at(0, 2.8, 140), height: 4, radius: 1.3 });
checkpoint(2.8, 139);
route(at(2.5, 2.8, 138));

// Two lifts that take turns. They are tall, so that nobody gets under one.
for (const side of [-1, 1]) {
  const [low, high] = [at(side * 2.5, 2.8, 146.6), at(side * 2.5, 8.8, 146.6)];
  const lift = level.block({ name: 'Lift', top: low, size: [4.9, 7, 5], colour: 'orange' });
  shuttle(lift, side > 0 ? low : high, side > 0 ? high : low, 2);
}
checkpoint(8.8, 154.2, { height: 8 });
route(at(2.5, 8.8, 153));

// A bridge, and blocks that slide across it.
deck(8.8, 159.2, 188, 7, 'sky');
for (const [index, north] of [165, 172, 179].entries()) {
  const side = index % 2 === 0 ? 1 : -1;
  const [from, to] = [at(side * 2.4, 10.5, north), at(-side * 2.4, 10.5, north)];
  shuttle(level.block({ name: 'Pusher', top: from, size: [3, 1.65, 1.6], colour: 'pink' }), from, to, 1);
}
level.marker('leap', at(0, 8.8, 185.4), { type: 'pad', to: at(0, 7, 207), height: 5, radius: 2.4 });
checkpoint(7, 207);
route(at(0, 8.8, 185), at(0, 7, 208));

// Stepping stones down to the finish.
for (const [index, top] of [at(-2, 6, 217.5), at(2, 5, 226), at(-2, 4, 234.5), at(0, 3, 243)].entries()) {
  level.disc({ top, radius: 3.3, height: 1.2, colour: index % 2 === 0 ? 'pink' : 'lilac' });
  route(top);
}
checkpoint(3, 253.5, { isFinish: true });
route(at(0, 3, 255));
// A wall to run into, and balloons to see from afar.
level.block({ top: at(0, 6.5, 259), size: [10, 4.7, 1], colour: 'pink', glows: true });
for (let index = 0; index < 6; index++)
  level.ball({
    top: at(index * 2 - 5, 9 + (index % 2), 259),
    radius: 1,
    colour: rainbow(index),
    isSolid: false,
  });

for (let index = 0; index < 14; index++)
  level.cloud(
    at((index % 2 === 0 ? -1 : 1) * (24 + ((index * 7) % 12)), ((index * 5) % 16) - 9, index * 21),
    3,
  );

await level.save('course');
