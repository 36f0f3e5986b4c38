// The lobby: a playground to try the controls in while friends get ready.
import { rainbow } from './parts/palette.ts';
import { ToyLevel, type Point } from './parts/toy-level.ts';

const level = new ToyLevel();

/** A place by its distance from the middle, and its angle anticlockwise from east. */
function around(radius: number, degrees: number, up: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.cos(angle), up, -radius * Math.sin(angle)];
}

level.disc({ top: [0, 0, 0], radius: 16, height: 1.5, colour: 'sky' });
level.disc({ top: [0, 0.04, 3], radius: 5, height: 0.1, colour: 'cream' });
level.marker('home', [0, 0.04, 4], { type: 'spawn', yawDegrees: 90 });

// A rim of blocks keeps a new player from walking off.
for (let index = 0; index < 24; index++) {
  const degrees = index * 15;
  const top = around(15.3, degrees, 0.9);
  level.block({ top, size: [1.1, 0.9, 3.85], yawDegrees: degrees, colour: rainbow(index) });
}

// The castle, with stairs on the left and a pad on the right.
level.block({ top: [0, 3, -10], size: [8, 3, 5], colour: 'pink' });
level.block({ top: [0, 2.1, -7.5], size: [2, 2.1, 0.3], colour: 'plum', isSolid: false });
for (const east of [-4, 4]) {
  level.disc({ top: [east, 5.5, -12], radius: 1.2, height: 5.5, colour: 'yellow' });
  level.ball({ top: [east, 7.5, -12], radius: 1.1, colour: 'red' });
}
for (const step of [1, 2, 3]) {
  const top: Point = [-5.2 - (3 - step) * 1.2, step * 0.9, -8.5 + (3 - step) * 2.4];
  level.block({ top, size: [2.4, step * 0.9, 2.4], colour: rainbow(step) });
}
level.disc({ top: [6, 0.2, -3], radius: 1.5, height: 0.2, colour: 'yellow', glows: true });
level.marker('to-the-roof', [6, 0.2, -3], { type: 'pad', to: [0, 3, -10], height: 4, radius: 1.3 });

const roundabout = level.disc({
  name: 'Roundabout',
  top: [-9, 0.4, 4],
  radius: 3.2,
  height: 0.4,
  colour: 'lilac',
});
for (const index of [0, 1, 2]) {
  const top = around(2.2, index * 120, 1);
  level.ball({ top, radius: 0.5, colour: rainbow(index), isSolid: false, parent: roundabout });
}
level.animate(roundabout, { degrees: { 0: [0, 0, 0], 2: [0, 120, 0], 4: [0, 240, 0], 6: [0, 360, 0] } });

level.block({ top: [10, 1.3, 4], size: [2.6, 1.3, 2.6], yawDegrees: 20, colour: 'mint' });
level.block({ top: [9, 2.8, 8], size: [2.6, 2.8, 2.6], yawDegrees: -15, colour: 'orange' });

for (let index = 0; index < 12; index++) {
  level.cloud(around(38 + 9 * (index % 3), index * 30, ((index * 7) % 16) - 6), 2.5 + (index % 2));
  const top = around(25 + 3 * (index % 2), index * 30 + 12, 5 + ((index * 5) % 7));
  level.ball({ top, radius: 1.1, colour: rainbow(index), isSolid: false });
}
await level.save('lobby');
