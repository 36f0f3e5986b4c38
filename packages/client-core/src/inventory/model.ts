import { batch, computed, signal } from '@preact/signals';
import type { Item, Slot } from '@tidewake/schema';
import { moveWornRequest, type Appearance } from '@tidewake/schema/internal';
import type { OwnedItem } from '@tidewake/sim';
import type { EngineGame } from '../game/game.ts';
import type { ItemAction } from '../game/registries.ts';
import { errorText } from '../ui/error-text.ts';
import { arrangeBag, swapCells } from './arrange-bag.ts';
import { slotsInUse } from './slots.ts';
import { readArrangement, writeArrangement } from './stored-arrangement.ts';
import { sameWorn, tryOn } from './try-on.ts';

/** A cell of the panel: a slot's name, or a bag cell's number. */
export type CellId = Slot | number;

export interface Drag {
  from: CellId;
  /** The slot under the pointer, if it is over one. */
  slot: Slot | undefined;
  /** The bag cell under the pointer, if it is over one. */
  cell: number | undefined;
  overGear: boolean;
  overBag: boolean;
}

export type InventoryModel = ReturnType<typeof createInventoryModel>;

/** What the panel shows and what the player is pointing at. Gear changes only when the server says it has. */
export function createInventoryModel({
  connection,
  itemActions,
  itemStats,
  controls,
}: Pick<EngineGame, 'connection' | 'controls' | 'itemActions' | 'itemStats'>) {
  const readAppearance = (): Appearance => ({
    body: connection.hero.body,
    tint: connection.hero.tint,
    worn: { ...connection.hero.worn },
  });
  const appearance = signal(readAppearance());
  const cells = signal(readArrangement(connection.hero, connection.bag));
  cells.subscribe((arranged) => writeArrangement(connection.hero.id, arranged));
  /** A pinned card stays put and has buttons: for a finger, which cannot hover, and for an item's other actions. */
  const inspected = signal<{ place: CellId; pinned: boolean } | undefined>();
  const drag = signal<Drag | undefined>();
  /** The bag cell whose item goes to the next cell pressed. Keys and pads cannot drag. */
  const moving = signal<number | undefined>();
  const refusal = signal('');
  /** The places whose items the server is being asked about. */
  const busy = new Set<CellId>();
  let wasOnline = true;

  const ownedAt = (place: CellId): OwnedItem | undefined =>
    typeof place === 'number' ? cells.value[place] : undefined;
  const itemAt = (place: CellId): Item | undefined =>
    connection.items.get(
      (typeof place === 'number' ? ownedAt(place)?.item : appearance.value.worn[place]) ?? '',
    );

  /** The item that is being dragged or looked at. */
  const held = computed(() => {
    const place = drag.value?.from ?? inspected.value?.place;
    const item = place === undefined ? undefined : itemAt(place);
    return item && { item, inBag: typeof place === 'number' };
  });
  const trial = computed(() =>
    held.value?.inBag && held.value.item.slots.length > 0
      ? tryOn(held.value.item, appearance.value.worn, connection.items, drag.value?.slot)
      : undefined,
  );

  /** Catches up with the connection, and tells nobody if nothing has changed. */
  function refresh() {
    const shown = cells.peek().filter((owned) => owned !== undefined);
    const { bag, hero, status } = connection;
    const sameBag =
      shown.length === bag.length &&
      bag.every(({ uid, count }) => shown.some((owned) => owned.uid === uid && owned.count === count));
    const { body, tint, worn } = appearance.peek();
    batch(() => {
      if (!sameBag) cells.value = arrangeBag(cells.peek(), bag);
      if (!sameWorn(worn, hero.worn) || body !== hero.body || tint !== hero.tint)
        appearance.value = readAppearance();
      if (status === 'online' && !wasOnline) refusal.value = '';
    });
    wasOnline = status === 'online';
  }

  async function ask(place: CellId, request: Promise<unknown>) {
    refusal.value = '';
    busy.add(place);
    const asked = inspected.peek();
    // Unpinned at once, so that no button can be pressed twice. The try-on lasts until the answer.
    const waiting = (inspected.value = asked && { ...asked, pinned: false });
    const problem = await request.then(() => '', errorText);
    busy.delete(place);
    batch(() => {
      refresh();
      refusal.value = problem;
      if (inspected.peek() === waiting) inspected.value = undefined;
    });
  }

  /** What features offer for the item in a bag cell. */
  function actionsAt(place: CellId): ItemAction[] {
    const [owned, item] = [ownedAt(place), itemAt(place)];
    if (!owned || !item) return [];
    return itemActions.all
      .filter((action) => action.applies?.(item, owned) ?? true)
      .toSorted((a, b) => Number(!a.primary) - Number(!b.primary));
  }

  const isCarriedOnly = (place: CellId): boolean => itemAt(place)?.slots.length === 0;
  /** What pressing an item does, if it cannot be worn. */
  const primaryActionAt = (place: CellId): ItemAction | undefined =>
    isCarriedOnly(place) ? actionsAt(place).find(({ primary, confirm }) => primary && !confirm) : undefined;

  /** Puts on or uses what is in a bag cell, or takes off what is in a slot. What has no use shows its card. */
  function use(place: CellId, slot?: Slot) {
    if (busy.has(place)) return;
    const owned = ownedAt(place);
    const action = primaryActionAt(place);
    if (owned && action) void ask(place, action.run(owned));
    else if (isCarriedOnly(place)) inspected.value = { place, pinned: true };
    else if (owned) void ask(place, connection.equip(owned.uid, slot));
    else if (typeof place !== 'number' && itemAt(place)) void ask(place, connection.unequip(place));
  }

  async function takeOffInto(slot: Slot, cell: number | undefined) {
    const id = appearance.peek().worn[slot];
    await connection.unequip(slot);
    // What is worn has no uid on the client. It gets one on arriving at the end of the bag.
    const owned = connection.bag.findLast(({ item }) => item === id);
    refresh();
    const arrivedAt = cells.peek().findIndex((each) => each && each.uid === owned?.uid);
    if (arrivedAt >= 0 && cell !== undefined && !ownedAt(cell))
      cells.value = swapCells(cells.peek(), arrivedAt, cell);
  }

  /** Moves something worn, such as a ring, to another of its slots. */
  function move(from: Slot, to: Slot) {
    const item = itemAt(from);
    if (busy.has(from) || from === to || item?.fit !== 'any' || !item.slots.includes(to)) return;
    void ask(from, connection.request(moveWornRequest, { from, to }));
  }

  function drop({ from, slot, cell, overGear, overBag }: Drag) {
    moving.value = undefined;
    if (typeof from === 'number') {
      if (overGear && !isCarriedOnly(from)) use(from, slot);
      else if (cell !== undefined) cells.value = swapCells(cells.peek(), from, cell);
    } else if (overBag) void ask(from, takeOffInto(from, cell));
    else if (slot) move(from, slot);
  }

  function putDown(to: CellId) {
    const from = moving.peek();
    if (from === undefined) return;
    const overBag = typeof to === 'number';
    drop({
      from,
      slot: overBag ? undefined : to,
      cell: overBag ? to : undefined,
      overBag,
      overGear: !overBag,
    });
  }

  return {
    controls,
    moving,
    putDown,
    appearance,
    slots: slotsInUse(connection.items.values()),
    actionsAt,
    primaryActionAt,
    itemStats,
    cells,
    inspected,
    drag,
    refusal,
    held,
    trial,
    ownedAt,
    itemAt,
    refresh,
    ask,
    use,
    move,
    drop,
  };
}
