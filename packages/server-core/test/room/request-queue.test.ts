import type { Client } from '@colyseus/core';
import { expect, it, vi } from 'vitest';
import { RequestQueue } from '../../src/room/request-queue.ts';

it('starts a request after 0.2 s, even if the inputs before it are never stepped', () => {
  const queue = new RequestQueue({ get: () => ({ size: 3, consumedCount: 10 }) as never });
  const start = vi.fn<() => void>();
  queue.add({ sessionId: 'a' } as Client, start);
  for (let tick = 1; tick < 6; tick++) queue.startDue();
  expect(start).not.toHaveBeenCalled();
  for (let tick = 6; tick < 20; tick++) {
    queue.startDue();
    expect(start).toHaveBeenCalledOnce();
  }
});
