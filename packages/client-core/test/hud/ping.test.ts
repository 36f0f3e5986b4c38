import { expect, it } from 'vitest';
import { pingLabel } from '../../src/hud/ping.ts';

it.each([
  [undefined, false, '…', 'unknown'],
  [40, false, '40 ms', 'good'],
  [200, false, '200 ms', 'slow'],
  [40, true, 'offline', 'offline'],
])('shows a ping of %s, with reconnecting %s, as "%s"', (pingMs, reconnecting, text, quality) => {
  expect(pingLabel(pingMs, reconnecting)).toEqual({ text, quality });
});
