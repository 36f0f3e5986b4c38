import { expect, it } from 'vitest';
import { FeatureFaults } from '../../src/feature/faults.ts';

it('goes on to the next item after one that throws or rejects, and names the feature for each', async () => {
  const logged = [];
  const faults = new FeatureFaults((message, error) => logged.push([message, error.message]));
  const ranAs = [];
  const items = [
    () => {
      throw new Error('thrown');
    },
    () => Promise.reject(new Error('rejected')),
    () => ranAs.push(faults.running),
  ];
  faults.runEach('coins', items, (item) => item());
  await Promise.resolve();
  expect(ranAs).toEqual(['coins']);
  expect(logged).toEqual([
    [expect.stringContaining('"coins"'), 'thrown'],
    [expect.stringContaining('"coins"'), 'rejected'],
  ]);
  expect(faults.running).toBeUndefined();
});
