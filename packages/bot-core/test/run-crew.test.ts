import { afterEach, expect, it, vi } from 'vitest';
import { runCrew } from '../src/run-crew.ts';

afterEach(() => void vi.restoreAllMocks());

it.each([
  [['lots'], 'It must be a whole number from 1 to 500.'],
  [['--url', 'island'], 'It must be a web address'],
  [['--room', 'new'], "It must be a room's code"],
  [['--url', 'http://localhost/?room=BCD'], "It must be a room's code"],
])('refuses %j', async (args, reason) => {
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['node', 'main.ts', ...args]);
  const printed = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  vi.spyOn(process, 'exit').mockImplementation((code) => {
    throw new Error(`Exited with ${code}`);
  });

  await expect(runCrew({ features: [], parts: [], secretFile: '' })).rejects.toThrow('Exited with 1');
  expect(printed).toHaveBeenCalledWith(expect.stringContaining(reason));
});
