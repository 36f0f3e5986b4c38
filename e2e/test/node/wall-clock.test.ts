import { visit } from '@tidewake/tools/testing';
import { engineSide, launchHere } from '@tidewake/tools/internal/testing';
import { afterAll, expect, it, vi } from 'vitest';
import { until } from '../../src/index.ts';

const HOUR_MS = 3_600_000;

// Before any room exists, since a room's clock keeps the function that it first finds.
const trueNow = Date.now;
let errorMs = 0;
Date.now = () => trueNow() + errorMs;

const server = await launchHere();
afterAll(async () => {
  await server.stop();
  Date.now = trueNow;
});

it.each([
  ['back', -HOUR_MS],
  ['forward', HOUR_MS],
])("plays on, with no timer hurried, when the machine's clock is set %s an hour", async (_way, stepMs) => {
  const hero = await visit(server.url);
  const { room, realm } = engineSide(hero);
  const inTenMinutes = vi.fn();
  room.clock.setTimeout(inTenMinutes, HOUR_MS / 6);

  errorMs += stepMs;
  const { tick } = realm;
  await until(() => realm.tick > tick + 10);
  expect(inTenMinutes).not.toHaveBeenCalled();
});
