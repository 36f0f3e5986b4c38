import { batch, computed, signal } from '@preact/signals';
import type { Connection } from '@tidewake/netcode';
import type { Appearance, Item, Slot } from '@tidewake/schema';
import type { OwnedItem } from '@tidewake/sim';
import { errorText } from '../ui/error-text.ts';
import { arrangeBag } from './arrange-bag.ts';
import { sameWorn, tryOn } from './try-on.ts';

/** A cell of the panel: a slot's name, or a bag cell's number. */
export type Place = Slot | number;

export interface Drag {
  from: Place;
  /** The slot under the pointer, if it is over one. */
  slot: Slot | undefined;
  overGear: boolean;
  overBag: boolean;
}

export type InventoryModel = ReturnType<typeof createInventoryModel>;

/** What the panel shows and what the player is pointing at. Gear changes only when the server says it has. */
export function createInventoryModel(connection: Connection) {
  const readAppearance = (): Appearance => ({
    body: connection.hero.body,
    worn: { ...connection.hero.worn },
  });
  const appearance = signal(readAppearance());
  const cells = signal(arrangeBag([], connection.bag));
  /** A pinned card stays put and has buttons: for a finger, which cannot hover, and for an item's other actions. */
  const inspected = signal<{ place: Place; pinned: boolean } | undefined>();
  const drag = signal<Drag | undefined>();
  const refusal = signal('');

  const ownedAt = (place: Place): OwnedItem | undefined =>
    typeof place === 'number' ? cells.value[place] : undefined;
  const itemAt = (place: Place): Item | undefined =>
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
    held.value?.inBag
      ? tryOn(held.value.item, appearance.value.worn, connection.items, drag.value?.slot)
      : undefined,
  );

  async function ask(request: Promise<unknown>) {
    refusal.value = '';
    const asked = inspected.peek();
    // Unpinned at once, so that no button can be pressed twice. The try-on lasts until the answer.
    const waiting = (inspected.value = asked && { ...asked, pinned: false });
    const problem = await request.then(() => '', errorText);
    batch(() => {
      refusal.value = problem;
      if (inspected.peek() === waiting) inspected.value = undefined;
    });
  }

  return {
    items: connection.items,
    appearance,
    cells,
    inspected,
    drag,
    refusal,
    held,
    trial,
    ownedAt,
    itemAt,
    ask,
    /** Puts on what is in a bag cell, or takes off what is in a slot. */
    use(place: Place, slot?: Slot) {
      const owned = ownedAt(place);
      if (owned) void ask(connection.equip(owned.uid, slot));
      else if (typeof place !== 'number' && itemAt(place)) void ask(connection.unequip(place));
    },
    /** Moves something worn, such as a ring, to another of its slots. It goes by way of the bag, where it has a uid. */
    move(from: Slot, to: Slot) {
      const item = itemAt(from);
      if (from === to || item?.fit !== 'any' || !item.slots.includes(to)) return;
      const putOn = () => {
        const owned = connection.bag.findLast((each) => each.item === item.id);
        return owned && connection.equip(owned.uid, to);
      };
      void ask(connection.unequip(from).then(putOn));
    },
    /** Catches up with the connection, and tells nobody if nothing has changed. */
    refresh() {
      const shown = cells.peek().filter((owned) => owned !== undefined);
      const { bag, hero } = connection;
      const sameBag =
        shown.length === bag.length && bag.every(({ uid }) => shown.some((owned) => owned.uid === uid));
      batch(() => {
        if (!sameBag) cells.value = arrangeBag(cells.peek(), bag);
        if (!sameWorn(appearance.peek().worn, hero.worn)) appearance.value = readAppearance();
      });
    },
  };
}
