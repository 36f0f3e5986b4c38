import { defineFeature } from '@tidewake/schema';
import { HeightGrid } from '@tidewake/sim';
import { expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { guardPart } from '../../src/parts/guard-part.ts';

const feature = defineFeature({ name: 'clumsy' });

it.each<[string, () => unknown, string]>([
  ['water', () => ({ lowLevel: NaN, highLevel: 1, wadeDepth: 1 }), 'lowLevel'],
  ['ground', () => ({ ground: HeightGrid.from(8, () => NaN), home: { x: 0, z: 0 } }), 'not finite'],
  ['furnish', () => ({ count: 1n }), 'BigInt'],
  ['decorate', () => Promise.reject(new Error('late')), 'cannot be async'],
])('refuses what a careless %s hook gives', (name, hook, message) => {
  expect(guardPart({ feature, map: { [name]: hook } }).map[name]).toThrow(message);
});

it('gives up on a sign-in that never answers', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const signingIn = guardPart({ feature, signIn: () => new Promise(() => {}) }).signIn('token');
  vi.advanceTimersByTime(15_000);
  await expect(signingIn).rejects.toThrow('signIn did not finish in 15 s');
});

it('refuses a stored default that would keep every hero from joining', () => {
  const stored = z.object({ gold: z.bigint().default(0n) });
  expect(() => defineFeature({ name: 'clumsy', stored })).toThrow('"clumsy" must have only JSON');
});
