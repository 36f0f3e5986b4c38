// What a test needs to open a database and claim heroes in it.
import { randomUUID } from 'node:crypto';
import { DEFAULT_BODY } from '@tidewake/schema/internal';
import { createLog } from '../../src/observe/index.ts';
import { hashKey, type Storage } from '../../src/storage/index.ts';

export const silentLog = createLog({ logLevel: 'silent', logFormat: 'json' });
export const PLACE = { x: 1.25, y: 3, z: -40.123456789, yaw: -2, health: 37 };

export function newClaim(name = randomUUID().slice(0, 20), key: string = randomUUID()) {
  const starterItems = [
    { uid: randomUUID(), item: 'stick', slot: 'weapon' },
    { uid: randomUUID(), item: 'hat', slot: null },
  ];
  return {
    keyHash: hashKey(key),
    ticket: randomUUID(),
    resuming: false,
    name,
    body: DEFAULT_BODY,
    starterItems,
  };
}

export const isNew = async (storage: Storage, claim) =>
  (await storage.moderationOf(claim)).name === undefined;
