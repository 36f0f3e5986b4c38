import { expect, it } from 'vitest';
import { beaconStage } from '../shared/stage.ts';

it('adds a stage with each fifth of the goal, and keeps the last for the lighting', () => {
  const stages = [0, 119, 120, 479, 480, 599, 900].map((progress) =>
    beaconStage(progress, { goal: 600, litSeconds: 1 }),
  );
  expect(stages).toEqual([0, 0, 1, 3, 4, 4, 4]);
});
