import { itemsFile } from '@tidewake/schema/internal';
import { expect, it, onTestFinished, vi } from 'vitest';
import { randomBody } from '../../src/picker/random-hero.ts';

const bodies = [{ id: 'fox', name: 'Fox', file: 'models/fox.glb' }];

it('starts on a body that needs a download only if the game offers no other', () => {
  // The game's own bodies are listed last.
  const random = vi.spyOn(Math, 'random').mockReturnValue(0.999);
  onTestFinished(() => random.mockRestore());
  expect(randomBody(itemsFile.parse({ items: [], bodies })).base).toBe('finfolk-broad');
  expect(randomBody(itemsFile.parse({ items: [], bodies, offeredBodies: ['fox'] })).base).toBe('fox');
});
