import { expect, it } from 'vitest';
import { serverBase } from '../../src/index.ts';

it.each([
  ['http://localhost:2567', 'http://localhost:2567/'],
  ['ws://localhost:2567/', 'http://localhost:2567/'],
  ['wss://example.com/games/tide', 'https://example.com/games/tide/'],
  ['https://example.com/tide/index.html?island=a#b', 'https://example.com/tide/'],
])('finds the server of %s at %s', (url, base) => expect(serverBase(url).href).toBe(base));
