import { expect, it } from 'vitest';
import { serverBase } from '../../src/link/game-data.ts';

it.each([
  ['http://localhost:2567', 'http://localhost:2567/'],
  ['ws://localhost:2567/', 'http://localhost:2567/'],
  ['wss://example.com/games/mine', 'https://example.com/games/mine/'],
  ['https://example.com/mine/index.html?room=a#b', 'https://example.com/mine/'],
])('finds the server of %s at %s', (url, base) => expect(serverBase(url).href).toBe(base));
