import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { renameGuest } from '../../src/storage/guest-names.ts';
import { openStorage, type Storage, type StoredHero } from '../../src/storage/index.ts';
import { newClaim, silentLog } from './test-claims.ts';

/** Guests' names, on either kind of database. */
export function describeGuests(kind: string, newLocation: () => Promise<string>): void {
  describe(`guests on ${kind}`, () => {
    let storage: Storage;
    beforeAll(async () => {
      storage = await openStorage(await newLocation(), silentLog);
      return () => storage.close();
    });

    const newName = () => `Al ${randomUUID().slice(0, 8)}`;
    const newGuest = (name: string) => storage.claimHero({ ...newClaim(name), isGuest: true });
    const rename = (hero: StoredHero, name: string) => hero.write((db) => renameGuest(db, hero.id, name));

    it('stores guests who share a name, and leaves the name free for one hero to take', async () => {
      const name = newName();
      const guests = await Promise.all([newGuest(name), newGuest(name)]);
      expect(guests.map(({ guest }) => guest)).toEqual(Array(2).fill({ name, takenNames: [] }));

      const revision = await storage.readRevision();
      const holder = await storage.claimHero(newClaim(name.toUpperCase()));
      expect(holder.guest).toBeUndefined();
      expect(await storage.readRevision()).toBe(revision + 1);
      expect((await storage.moderationOf(guests[0])).guest).toEqual({ name, takenNames: [holder.name] });
      await expect(storage.claimHero(newClaim(name))).rejects.toThrow('is taken');
    });

    it('lets a guest rename three times at once and then once a minute, whether or not they rejoin', async () => {
      vi.useFakeTimers({ toFake: ['Date'] });
      onTestFinished(() => void vi.useRealTimers());
      const claim = { ...newClaim(newName()), isGuest: true };
      const first = await storage.claimHero(claim);
      const taken = await storage.claimHero(newClaim(newName()));
      await expect(rename(first, taken.name.replace('Al', 'A1'))).rejects.toThrow('is taken');
      for (const name of ['One', 'Two', 'Three']) await rename(first, name);

      const again = await storage.claimHero(claim);
      expect(again.name).toBe('Three');
      await expect(rename(again, 'Four')).rejects.toThrow('Try again in 60 s.');
      vi.advanceTimersByTime(60_000);
      expect((await rename(again, 'Four')).name).toBe('Four');
      await expect(rename(again, 'Five')).rejects.toThrow('too often');
    });
  });
}
