import { SLOTS } from '@tidewake/schema/internal';
import type { Drag, InventoryModel, CellId } from './model.ts';

const DRAG_AFTER_PIXELS = 8;

function dragAt(from: CellId, { clientX, clientY }: PointerEvent): Drag {
  const under = document.elementFromPoint(clientX, clientY);
  const place = under?.closest<HTMLElement>('[data-place]')?.dataset.place;
  const overBag = Boolean(under?.closest('.bag'));
  return {
    from,
    slot: SLOTS.find((slot) => slot === place),
    cell: overBag && place ? Number(place) : undefined,
    overGear: Boolean(under?.closest('.gear')),
    overBag,
  };
}

/**
 * Follows a press on a cell, and makes it a drag once it has travelled. Pointer events, because the
 * browser's own drag and drop does not answer to a finger everywhere.
 */
export function followPress(press: PointerEvent, cell: HTMLElement, from: CellId, model: InventoryModel) {
  const listening = new AbortController();
  const { signal } = listening;
  const panel = cell.closest('dialog')!;
  let dragging = false;

  const move = (event: PointerEvent) => {
    if (event.pointerId !== press.pointerId) return;
    const travel = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    // One finger drags at a time.
    dragging ||= !model.drag.value && travel >= DRAG_AFTER_PIXELS;
    if (!dragging) return;
    panel.style.setProperty('--drag-at', `${event.clientX}px ${event.clientY}px`);
    const next = dragAt(from, event);
    if (JSON.stringify(next) !== JSON.stringify(model.drag.value)) model.drag.value = next;
  };

  const end = (event: PointerEvent) => {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    const drag = model.drag.value;
    if (!dragging || !drag) return;
    model.drag.value = model.inspected.value = undefined;
    cell.dataset.dragged = '';
    if (event.type === 'pointerup') model.drop(drag);
  };

  cell.setPointerCapture(press.pointerId);
  cell.addEventListener('pointermove', move, { signal });
  cell.addEventListener('pointerup', end, { signal });
  cell.addEventListener('lostpointercapture', end, { signal });
}
