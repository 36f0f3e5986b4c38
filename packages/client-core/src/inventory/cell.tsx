import { useRef } from 'preact/hooks';
import { t } from '../text/index.ts';
import { Glyph } from '../ui/index.ts';
import { followPress } from './drag.ts';
import type { Icons } from './icons.ts';
import { ItemIcon } from './item-icon.tsx';
import type { InventoryModel, CellId } from './model.ts';
import { SLOT_HINTS } from './slots.ts';
import { formatCount } from './words.ts';

interface CellProps {
  place: CellId;
  model: InventoryModel;
  icons: Icons;
}

function labelOf(model: InventoryModel, place: CellId): string {
  const name = model.itemAt(place)?.name;
  if (typeof place !== 'number') {
    const slot = SLOT_HINTS[place].name;
    return name ? t('{slot}: {item}', { slot, item: t(name) }) : t('{slot}: empty', { slot });
  }
  if (!name) return t('Empty');
  const count = model.ownedAt(place)?.count ?? 1;
  return count > 1 ? t('{item} × {count}', { item: t(name), count }) : t(name);
}

/** A slot or a place in the bag, with every way of handling what is in it. */
export function Cell({ place, model, icons }: CellProps) {
  const { inspected } = model;
  const item = model.itemAt(place);
  const hint = typeof place === 'number' ? undefined : SLOT_HINTS[place];
  const here = inspected.value?.place === place;
  const pressedBy = useRef('');
  /** The mouse's press has opened a card or put one away, so its click does nothing more. */
  const isSpent = useRef(false);

  const look = () => {
    if (!inspected.value?.pinned) inspected.value = { place, pinned: false };
  };
  const lookAway = () => {
    if (inspected.value?.place === place && !inspected.value.pinned) inspected.value = undefined;
  };
  const pin = (event: Event) => {
    event.preventDefault();
    isSpent.current = true;
    if (!model.drag.value && model.moving.value === undefined)
      inspected.value = item && { place, pinned: true };
  };

  function onPointerDown(event: PointerEvent & { currentTarget: HTMLElement }) {
    pressedBy.current = event.pointerType;
    isSpent.current = !here && Boolean(inspected.value?.pinned);
    delete event.currentTarget.dataset.dragged;
    if (item && event.button === 0) followPress(event, event.currentTarget, place, model);
  }

  function onClick(event: MouseEvent & { currentTarget: HTMLElement }) {
    const byKeyOrPad = event.detail === 0;
    if (!byKeyOrPad && 'dragged' in event.currentTarget.dataset) return;
    if (model.moving.value !== undefined) return model.putDown(place);
    const byFinger = !byKeyOrPad && pressedBy.current === 'touch';
    if (byFinger && !(here && inspected.value?.pinned)) return pin(event);
    if (!byKeyOrPad && !byFinger && isSpent.current) return;
    // The second half of a double click would put back on what the first half had just replaced.
    if (byFinger || event.detail < 2) model.use(place);
  }

  const held = model.held.value;
  const count = model.ownedAt(place)?.count;
  return (
    <button
      type="button"
      class="cell"
      style={{ '--place': place }}
      data-place={place}
      data-rarity={item?.rarity}
      data-fits={typeof place !== 'number' && held?.inBag && held.item.slots.includes(place) ? '' : undefined}
      data-lifted={(model.drag.value?.from ?? model.moving.value) === place ? '' : undefined}
      data-target={model.drag.value?.cell === place ? '' : undefined}
      data-pinned={here && inspected.value?.pinned ? '' : undefined}
      aria-label={labelOf(model, place)}
      aria-describedby={here ? 'item-card' : undefined}
      tabIndex={item || hint ? 0 : -1}
      onPointerEnter={(event) => event.pointerType !== 'touch' && look()}
      onPointerLeave={lookAway}
      onFocus={look}
      onBlur={lookAway}
      onPointerDown={onPointerDown}
      onClick={onClick}
      onContextMenu={pin}
      onKeyDown={(event) => event.key.toLowerCase() === 'x' && pin(event)}
    >
      {item && <ItemIcon item={item} icons={icons} />}
      {count !== undefined && <b class="item-count">{formatCount(count)}</b>}
      {!item && hint && (
        <>
          <Glyph picture={hint.picture} />
          <small>{t(hint.name)}</small>
        </>
      )}
    </button>
  );
}
