// The fight's map. One half is built for each team, turned half a circle about the middle, so neither has the better side.
import { PALETTE } from './parts/palette.ts';
import { ToyLevel, type Point } from './parts/toy-level.ts';

/** The tower is too high for a double jump from the floor, and within one from a balcony. */
const HEIGHT = { tower: 3.5, balcony: 2 };

const level = new ToyLevel();

// The middle is narrow, so that a hit there can push a hero off.
level.block({ top: [0, 0, 0], size: [8, 1.5, 10], colour: 'mint' });
// It also keeps each base out of sight of the other.
level.disc({ top: [0, HEIGHT.tower - 0.5, 0], radius: 2.2, height: HEIGHT.tower - 0.5, colour: 'lilac' });
level.disc({ top: [0, HEIGHT.tower, 0], radius: 2.2, height: 0.5, colour: 'yellow' });

for (const [team, colour] of (['orange', 'blue'] as const).entries()) {
  // The numbers below are those of the western half.
  const [sign, yawDegrees] = team === 0 ? [1, 0] : [-1, 180];
  const at = (x: number, y: number, z: number): Point => [sign * x, y, sign * z];

  level.block({ top: at(-8.5, 0, 0), size: [9, 1.5, 16], colour: 'cream' });

  level.block({ top: at(-16, 0, 0), size: [6, 1.5, 9], colour: 'mint' });
  // The camera looks over this wall from behind, so a higher one would hide the hero.
  level.block({ top: at(-19.4, 1.8, 0), size: [0.8, 3.3, 9], colour });
  level.marker(`team${team}`, at(-15, 0, 0), { type: 'spawn', yawDegrees });
  for (const z of [-4.2, 4.2]) level.block({ top: at(-16, 1.2, z), size: [6, 1.2, 0.6], colour });
  // The shape of the team's mark floats behind its base, beyond the camera's reach.
  const mark = { top: at(-27, 7.4, 0), colour, isSolid: false, glows: true };
  if (team === 1) level.ball({ ...mark, radius: 1.2 });
  else
    for (const south of [-1, 1])
      level.ramp({
        ...mark,
        top: at(-27, 7.4, 0.7 * south),
        size: [0.8, 2.4, 1.4],
        yawDegrees: 90 - 90 * south,
      });

  level.block({ top: at(-4.5, HEIGHT.balcony, -6.25), size: [4, HEIGHT.balcony, 3.5], colour: 'pink' });
  level.ramp({
    top: at(-9, HEIGHT.balcony, -6.75),
    size: [2.5, HEIGHT.balcony, 5],
    yawDegrees: yawDegrees - 90,
    colour: 'pink',
  });

  // Tall cover hides a hero. Low cover stops level shots, but not those from above.
  level.block({ top: at(-9.5, 2.2, -2.4), size: [1.6, 2.2, 1.6], yawDegrees: 20, colour: 'lilac' });
  level.disc({ top: at(-5.2, 2.2, 5), radius: 0.9, height: 2.2, colour: 'pink' });
  level.block({ top: at(-10, 1.2, 3.2), size: [1, 1.2, 2.6], colour: 'yellow' });

  const to = at(-0.9, HEIGHT.tower, 0.4);
  level.marker(`pad${team}`, at(-6.5, 0, 2.5), { type: 'pad', to, height: 1.5, colour: PALETTE.pink });

  // A ferry round the flank, from the balcony down to the other team's floor.
  const [start, end] = [at(-4.5, HEIGHT.balcony, -9.6), at(8, 0, -9.6)];
  const ferry = level.block({ name: `ferry${team}`, top: start, size: [3.5, 0.5, 3], colour: 'yellow' });
  level.animate(ferry, { at: { 0: start, 1: start, 5: end, 6: end, 10: start }, between: 'smooth' });

  level.cloud(at(-24, -7, -20), 3);
  level.cloud(at(6, -4, -30), 4);
  level.cloud(at(-42, 5, 16), 4);
}

await level.save('arena');
