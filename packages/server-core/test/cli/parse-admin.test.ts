import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { parseAdmin } from '../../src/cli/index.ts';

const parse = (line: string, env = {}) => parseAdmin(line.split(' '), env);

it('finds the database as the server does, whatever else the environment holds', () => {
  const env = { DATABASE_URL: 'postgres://db/game', PORT: 'tcp://10.0.0.1:80' };
  expect(parse('players').database).toBe(resolve('.tidewake/tidewake.db'));
  expect(parse('players', env).database).toBe('postgres://db/game');
  for (const line of ['--database a.db kick Al', 'kick Al --database a.db']) {
    expect(parse(line, env)).toMatchObject({
      database: resolve('a.db'),
      order: { action: 'kick', operands: ['Al'] },
    });
  }
});

it.each([
  ['90s', 90_000],
  ['30min', 1_800_000],
  ['1.5h', 5_400_000],
  ['7days', 604_800_000],
  ['2W', 1_209_600_000],
])('reads a length of %s', (length, forMs) => {
  expect(parse(`ban Al --for ${length} --address --reason spam`).order.terms).toEqual({
    forMs,
    address: true,
    reason: 'spam',
  });
});

it('takes --even-if-shared for a ban of the address', () => {
  expect(parse('ban Al --even-if-shared').order.terms).toEqual({ address: true, evenIfShared: true });
});

it.each(['--help', '--address', '--database=x', '--'])('takes %s for a name after --', (name) => {
  expect(parse(`ban -- ${name}`).order).toMatchObject({ operands: [name], terms: { address: undefined } });
});

it('takes a name that starts with a dash after --', () => {
  expect(parse('rename -- -Al- Al').order.operands).toEqual(['-Al-', 'Al']);
});

it.each([
  ['ban', "missing required argument 'name'"],
  ['bann Al', 'Did you mean'],
  ['ban Ann Bonny', 'Put quotes round a name'],
  ['ban Al --for 30', 'such as 90s'],
  ['ban Al --for 0m', 'such as 90s'],
  ['ban Al --for 1month', 'such as 90s'],
  ['ban Al --reason --address', 'needs a value'],
  [`ban Al --reason ${'x'.repeat(201)}`, '200 characters at most'],
  ['mute Al --address', "unknown option '--address'"],
])('refuses "%s"', (line, message) => expect(() => parse(line)).toThrow(message));

it('does not ban for good when npm has kept the length', () => {
  expect(() => parse('ban Al', { npm_config_for: '1h' })).toThrow('npm kept --for');
});
