import { itemsFile, withoutAbsentFeatures } from '@tidewake/schema/internal';
import { itemTable } from '@tidewake/sim/internal';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import written from '../../../tools/fixtures/items.json' with { type: 'json' };
import { createInventoryModel } from '../../src/inventory/model.ts';

const items = itemTable(itemsFile.parse(withoutAbsentFeatures(written, [])).items);
const stored = new Map<string, string>();

/** Each letter is the uid of an item in the bag. */
function open(bag: string, { name = 'Ada', worn = {} } = {}) {
  const connection = {
    status: 'online',
    items,
    hero: { name, worn },
    bag: bag.split('').map((uid) => ({ uid, item: 'bandana' })),
    equip: vi.fn<() => Promise<void>>(),
    unequip: vi.fn<() => Promise<void>>(),
  };
  const model = createInventoryModel({ connection } as never);
  return {
    connection,
    model,
    dragTo: (from, cell) => model.drop({ from, cell, slot: undefined, overBag: true, overGear: false }),
    cells: () =>
      model.cells.value
        .map((owned) => owned?.uid ?? '.')
        .join('')
        .replace(/\.+$/, ''),
  };
}

beforeEach(() => {
  stored.clear();
  vi.stubGlobal('localStorage', { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) });
});
afterEach(() => vi.unstubAllGlobals());

describe('dragging in the bag', () => {
  it('moves an item to an empty cell, and swaps it with one in a full cell', () => {
    const { dragTo, cells } = open('abc');
    dragTo(0, 4);
    expect(cells()).toBe('.bc.a');
    dragTo(1, 2);
    expect(cells()).toBe('.cb.a');
  });

  it('lasts for that hero through a reload, in whatever order the server lists the bag', () => {
    open('abc').dragTo(0, 4);
    expect(open('xy', { name: 'Bo' }).cells()).toBe('xy');
    expect(open('cba').cells()).toBe('.bc.a');
    expect(open('dca').cells()).toBe('d.c.a');
  });

  it('shows every item once, whatever is stored', () => {
    stored.set('tidewake.bag.Ada', '2:a 3:a 99:b nonsense');
    expect(open('abc').cells()).toBe('bca');
  });

  it('puts what was worn in the cell where it is dropped', async () => {
    const { connection, dragTo, cells } = open('a', { worn: { weapon: 'stick' } });
    connection.unequip.mockImplementation(async () => void connection.bag.push({ uid: 's', item: 'stick' }));
    dragTo('weapon', 3);
    await expect.poll(cells).toBe('a..s');
  });
});

describe('the inventory', () => {
  it('shows a refusal for being offline until the connection is back', async () => {
    const { connection, model } = open('a');
    connection.status = 'reconnecting';
    await model.ask(0, Promise.reject(new Error('You are not connected.')));
    model.refresh();
    expect(model.refusal.value).toBe('You are not connected.');
    connection.status = 'online';
    model.refresh();
    expect(model.refusal.value).toBe('');
  });

  it('does not put on an item that an action is waiting to destroy', () => {
    const { connection, model } = open('a');
    void model.ask(0, new Promise(() => {}));
    model.use(0);
    expect(connection.equip).not.toHaveBeenCalled();
  });
});
