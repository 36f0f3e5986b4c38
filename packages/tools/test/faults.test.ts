import { defineFeature } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { visit, walkAway } from '../src/testing/index.ts';
import { serveGame } from '../src/testing/serve-game.ts';

const fail = (): never => {
  throw new Error('on purpose');
};

const bell = defineFeature({ name: 'bell' });
const clumsy = defineFeature({ name: 'clumsy', requires: [bell], step: fail });
const stillborn = defineFeature({ name: 'stillborn' });
const needy = defineFeature({ name: 'needy', requires: [stillborn] });
const nosy = defineFeature({ name: 'nosy' });
const steady = defineFeature({ name: 'steady', requires: [bell] });
let rings = 0;

const bellServer = defineServer(bell, {
  setup(realm) {
    const ring = realm.createEvent();
    return { api: { onRing: ring.on }, tick: () => ring.emit() };
  },
});
const stillbornServer = defineServer(stillborn, { setup: fail });
const parts = [
  bellServer,
  stillbornServer,
  defineServer(clumsy, {
    setup(_realm, { use }) {
      use(bellServer).onRing(fail);
      return {
        join: fail,
        tick: fail,
        tickPlayer: fail,
        publish: fail,
        dispose: () => Promise.resolve().then(fail),
      };
    },
  }),
  defineServer(needy, { setup: (_realm, { use }) => void use(stillbornServer) }),
  defineServer(nosy, { setup: (_realm, { use }) => void use(bellServer) }),
  defineServer(steady, { setup: (_realm, { use }) => void use(bellServer).onRing(() => rings++) }),
];

it('names each feature that throws once, on either side, and plays on with the others', async () => {
  const [serverLines, clientLines]: [string[], string[]] = [[], []];
  vi.spyOn(process.stderr, 'write').mockImplementation((line) => serverLines.push(String(line)) > 0);
  vi.spyOn(console, 'error').mockImplementation((line: string) => clientLines.push(line));
  onTestFinished(() => void vi.restoreAllMocks());
  const server = await serveGame({
    args: ['--log-format=json'],
    features: parts.map(({ feature }) => feature),
    parts,
  });
  onTestFinished(server.stop);

  const hero = await visit(server.url);
  await walkAway(hero, 3);
  expect(rings).toBeGreaterThan(10);

  const named = (lines: string[]) => lines.map((line) => /The feature \\?"(\w+)\\?" threw/.exec(line)?.[1]);
  expect(named(serverLines)).toEqual(['stillborn', 'needy', 'nosy', 'clumsy']);
  expect(serverLines.join()).toContain('which is not among its');
  expect(named(clientLines)).toEqual(['clumsy']);
});
