import { expect, it } from 'vitest';
import { createLog } from '../../src/observe/index.ts';

function capture(logFormat: 'text' | 'json') {
  const lines: string[] = [];
  return { lines, log: createLog({ logLevel: 'info', logFormat }, { write: (line) => lines.push(line) }) };
}

it('writes one JSON object a line, without keys and without what is below its level', () => {
  const { log, lines } = capture('json');
  log.debug('unseen');
  log.info({ join: { name: 'Al', key: 'secret-secret-secret' } }, 'joined');
  expect(lines.map((line): unknown => JSON.parse(line))).toMatchObject([
    { level: 'info', msg: 'joined', join: { name: 'Al', key: '[Redacted]' } },
  ]);
});

it("writes a line for people, in which a player's text cannot steer the terminal or forge a line", () => {
  const { log, lines } = capture('text');
  log.warn({ hero: 'Al\u001B[2J\nfake', players: 2 }, 'left');
  expect(lines).toEqual([
    expect.stringMatching(/^\d\d:\d\d:\d\d warn  left hero='Al\\x1B\[2J\\nfake' players=2\n$/),
  ]);
});

it("puts an error's stack under its line", () => {
  const { log, lines } = capture('text');
  log.error({ err: new Error('disk full') }, 'not saved');
  expect(lines[0]).toMatch(/not saved\nError: disk full\n +at /);
});
