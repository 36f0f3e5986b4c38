import { expect, it } from 'vitest';
import { readGameFolder } from '../../../scripts/new/read-arguments.ts';

it('takes one folder, which may have spaces', () => {
  expect(readGameFolder('upgrade', ['../my game'], {})).toBe('../my game');
});

it.each([
  [[], {}, /Say which game.*npm run upgrade:undo/],
  [['../my-game', 'copy'], {}, /one folder.*quotes/],
  [['../my-game', '--dry-run'], {}, /no flag "dry-run"/],
  [['-n', '../my-game'], {}, /no flag "n"/],
  [['../my-game'], { npm_config_dry_run: 'true' }, /no flag "dry-run"/],
])('refuses %j with %j', (args, env, reason) => {
  expect(() => readGameFolder('upgrade:undo', args, env)).toThrow(reason);
});
