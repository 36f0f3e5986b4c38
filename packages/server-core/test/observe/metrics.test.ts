import { EventEmitter } from 'node:events';
import { expect, it } from 'vitest';
import { createMetrics } from '../../src/observe/index.ts';

it("counts each socket's bytes once, while it is open and after it closes", async () => {
  const metrics = createMetrics();
  const sent = async () => (await metrics.sentBytes.get()).values[0]?.value;
  const first = Object.assign(new EventEmitter(), { bytesRead: 1, bytesWritten: 100 });
  const second = Object.assign(new EventEmitter(), { bytesRead: 2, bytesWritten: 20 });
  metrics.watchSocket(first);
  metrics.watchSocket(second);
  expect(await sent()).toBe(120);

  first.emit('close');
  second.bytesWritten += 5;
  expect(await sent()).toBe(125);
  expect(await metrics.registry.metrics()).toContain('tidewake_received_bytes_total 3\n');
});
