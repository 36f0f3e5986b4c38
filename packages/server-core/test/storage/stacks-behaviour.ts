import { itemEntry } from '@tidewake/schema/internal';
import { addItem, countItems, takeItems } from '@tidewake/sim';
import { itemTable } from '@tidewake/sim/internal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { HeroGear } from '../../src/realm/hero-gear.ts';
import { openStorage, readValues, writeValue, type Storage } from '../../src/storage/index.ts';
import { newClaim, silentLog } from './test-claims.ts';

const potionWith = (rest) => [
  itemEntry.parse({ id: 'potion', name: 'Potion', slots: [], model: { file: 'models/potion.glb' }, ...rest }),
];
const STACKING = potionWith({ stack: 20 });
const potions = (gear) => countItems(gear.inventory.bag, 'potion');
const drink = (gear: HeroGear, count = 1) =>
  gear.change((inventory) => takeItems(inventory, 'potion', count));
const passed = async (tries) =>
  (await Promise.allSettled(tries)).filter(({ status }) => status === 'fulfilled').length;

/** What must hold for stacks in either database. */
export function describeStacks(name: string, newDatabase: () => Promise<string> | string): void {
  describe(`stacks in ${name}`, () => {
    let storage: Storage;
    beforeAll(async () => void (storage = await openStorage(await newDatabase(), silentLog)));
    afterAll(() => storage.close());
    const join = async (claim = newClaim(), items = STACKING) =>
      new HeroGear(await storage.claimHero(claim), itemTable(items), () => {});

    it('grants a uid once, even after it has joined a stack and been used up', async () => {
      const heroes = [await join(), await join(), await join()];
      for (const gear of heroes) await gear.grant('potion');
      expect(await passed(heroes.map((gear) => gear.grant('potion', { uid: 'found', count: 3 })))).toBe(1);
      expect(heroes.map(potions).toSorted((a, b) => a - b)).toEqual([1, 1, 4]);

      for (const gear of heroes) await drink(gear, potions(gear));
      for (const gear of [...heroes, await join(newClaim(), potionWith({}))])
        await expect(gear.grant('potion', 'found')).rejects.toThrow('already been taken');
    });

    it('refuses a uid that was granted before its item stacked', async () => {
      const claim = newClaim();
      const before = await join(claim, potionWith({}));
      for (const uid of ['first', 'second']) await before.grant('potion', uid);
      const after = await join(claim);
      await after.grant('potion');
      expect(after.inventory.bag).toEqual([{ uid: 'first', item: 'potion', count: 3 }]);
      const other = await join();
      await other.grant('potion');
      expect(await passed(['first', 'second'].map((uid) => other.grant('potion', uid)))).toBe(0);
    });

    it('lets racing uses take only what there is, and none from an earlier tab', async () => {
      const claim = newClaim();
      const oldTab = await join(claim);
      await oldTab.grant('potion', { count: 5 });
      const newTab = await join(claim);
      await expect(drink(oldTab)).rejects.toThrow('somewhere else');
      expect(await passed(Array.from({ length: 8 }, () => drink(newTab)))).toBe(5);
      expect(potions(await join(claim))).toBe(0);
    });

    it("undoes the grant and a feature's own write together", async () => {
      const claim = newClaim();
      const hero = await storage.claimHero(claim);
      const gear = new HeroGear(hero, itemTable(STACKING), () => {});
      const buy = (price: string) =>
        gear.change(async (inventory, transaction) => {
          await writeValue(transaction, hero.id, 'shop', price);
          return addItem(takeItems(inventory, 'potion', potions(gear)), {
            uid: 'bought',
            item: 'potion',
            count: 2,
          });
        });
      await buy('1');
      await expect(buy('2')).rejects.toThrow('already been taken');
      expect(await hero.write((transaction) => readValues(transaction, hero.id))).toEqual({ shop: 1 });
      expect(potions(await join(claim))).toBe(2);
    });

    it('keeps a bag full of stacks when the stack is lowered or removed, or the item leaves', async () => {
      const claim = newClaim();
      await (await join(claim)).grant('potion', { count: 24 * 20 });
      await drink(await join(claim, potionWith({ stack: 2 })));
      await drink(await join(claim, potionWith({})));
      const without = await join(claim, []);
      await without.change((inventory) => inventory);
      expect(without.inventory.bag).toEqual([]);
      expect(potions(await join(claim))).toBe(24 * 20 - 2);
    });
  });
}
