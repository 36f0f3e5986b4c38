import { itemsFile, withoutAbsentFeatures } from '@tidewake/schema/internal';
import { itemTable } from '@tidewake/sim/internal';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import written from '../../../tools/fixtures/items.json' with { type: 'json' };
import { createInventoryModel } from '../../src/inventory/model.ts';
import { slotsInUse } from '../../src/inventory/slots.ts';

const gear = itemsFile.parse(withoutAbsentFeatures(written, [])).items;
const potion = { ...gear[0], id: 'potion', slots: [], stack: 5 };
const items = itemTable([...gear, potion]);
const stored = new Map<string, string>();

/** Each letter is the uid of an item in the bag. */
function open(bag: string, { name = 'Ada', id = `id-${name}`, worn = {}, actions = [] } = {}) {
  const connection = {
    status: 'online',
    items,
    hero: { id, name, worn },
    bag: bag.split('').map((uid) => ({ uid, item: 'bandana' })),
    equip: vi.fn<() => Promise<void>>(),
    unequip: vi.fn<() => Promise<void>>(),
  };
  const model = createInventoryModel({ connection, itemActions: { all: actions } } as never);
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

  it('is kept apart for guests who share a name, and lasts through a rename', () => {
    open('abc', { id: 'one' }).dragTo(0, 4);
    open('xy', { id: 'two' }).dragTo(0, 2);
    expect(open('abc', { id: 'one', name: 'Bo' }).cells()).toBe('.bc.a');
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

describe('an item that is only carried', () => {
  function withPotions(actions) {
    const opened = open('', { actions });
    opened.connection.bag = [{ uid: 'p', item: 'potion', count: 3 }];
    opened.model.refresh();
    return opened;
  }

  it('stays in its cell as its count changes', () => {
    const { connection, model, dragTo } = withPotions([]);
    dragTo(0, 5);
    connection.bag = [{ uid: 'p', item: 'potion', count: 2 }];
    model.refresh();
    expect(model.ownedAt(5).count).toBe(2);
  });

  it('is used by a press, and not by a drop on the doll', () => {
    const [drink, read] = [vi.fn(async () => {}), vi.fn(async () => {})];
    const { connection, model } = withPotions([
      { primary: true, applies: () => false, run: read },
      { primary: true, run: drink },
    ]);
    model.drop({ from: 0, overGear: true });
    expect(drink).not.toHaveBeenCalled();
    model.use(0);
    expect([drink, read, connection.equip].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
  });

  it('shows its card if it has no use', () => {
    const { model } = withPotions([]);
    model.use(0);
    expect(model.inspected.value).toEqual({ place: 0, pinned: true });
  });
});

it('has only the slots that some item fits', () => {
  expect(slotsInUse([potion, items.get('gaff')])).toEqual({
    left: ['weapon'],
    right: ['shield'],
    armour: [],
  });
  expect(slotsInUse([items.get('bandana')])).toEqual({ left: [], right: [], armour: ['head'] });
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
