import { defineFeature, type Place } from '@tidewake/schema';
import { FeatureFaults, readPose } from '@tidewake/schema/internal';
import { defineServer } from '@tidewake/server-core';
import { launchGame, serverSide, waitTicks } from '@tidewake/tools/testing';
import { Watcher } from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import creaturesServer from '../server.ts';
import type { Mind } from '../server/mind.ts';
import { creatureRules, creatures, type Creature } from '../shared.ts';

const BLIND = creatureRules.parse({ sightRadius: 0 });

let spawns: Record<string, (at: Place) => Mind>;
let shown: () => Creature[];
let change = {};
const zoo = defineFeature({ name: 'zoo', requires: [creatures] });
const zooServer = defineServer(zoo, {
  setup(realm, { use }) {
    const { addKind, setBehaviour } = use(creaturesServer);
    shown = () => [...creatures.stateOf(realm.state).live.values()];
    spawns = {
      stumbler: addKind('stumbler', BLIND, {
        step() {
          throw new Error('Bad step');
        },
      }),
      squinter: addKind('squinter', BLIND),
      plain: addKind('plain', BLIND),
      sentry: addKind('sentry', BLIND, { look: (sentry) => void Object.assign(sentry, change) }),
    };
    setBehaviour('squinter', {
      look() {
        throw new Error('Bad look');
      },
    });
    return {};
  },
});
const server = await launchGame({
  features: [zoo],
  parts: [zooServer],
  world: { island: { size: 64 } },
  args: ['--log-level=silent'],
});

/** Joins, and puts an idle creature of each of these kinds beside the hero. */
async function joinAmong(...kinds: string[]) {
  const watcher = await Watcher.join(server.url);
  onTestFinished(() => watcher.leave());
  const { connection } = watcher;
  const { x, y, z } = serverSide(connection).player.motion;
  const minds = kinds.map((kind) => Object.assign(spawns[kind]({ x, y, z }), { mode: 'roaming' }));
  return { connection, minds };
}

it('sends what `look` changes on an idle creature', async () => {
  const { connection } = await joinAmong('sentry');
  await waitTicks(connection, 3);
  change = { health: 7, yaw: Math.PI / 2 };
  await waitTicks(connection, 12);
  const [sentry] = shown();
  expect([sentry.health, readPose(sentry, {}).yaw]).toEqual([7, Math.PI / 2]);
});

it('a behaviour that throws is blamed on its feature, and stops no creature', async () => {
  const report = vi.spyOn(FeatureFaults.prototype, 'report');
  onTestFinished(() => report.mockRestore());
  const { connection, minds } = await joinAmong('stumbler', 'squinter', 'plain');
  for (const mind of minds) mind.cooldownSteps = 3;
  await waitTicks(connection, 12);
  expect(minds.map(({ cooldownSteps }) => cooldownSteps)).toEqual([0, 0, 0]);
  const blamed = new Set(report.mock.calls.map(([feature, { message }]) => `${feature}: ${message}`));
  expect(blamed).toEqual(new Set(['zoo: Bad step', 'zoo: Bad look']));
});
