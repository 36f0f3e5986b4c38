import { useSignal, type Signal } from '@preact/signals';
import type { Item } from '@tidewake/schema';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ItemAction } from '../game/registries.ts';
import { t } from '../text/index.ts';
import type { CellId, InventoryModel } from './model.ts';
import { SLOT_HINTS, moveLabel } from './slots.ts';

/** Long enough that a finger hurrying from cell to cell cannot answer a question that it has not seen. */
const ACCEPT_AFTER_MS = 700;

export interface CardProps {
  model: InventoryModel;
  place: CellId;
  item: Item;
}

function run({ model, place }: CardProps, action: ItemAction): void {
  void model.ask(place, action.run(model.ownedAt(place)!));
}

/** Takes the place of the card's text, so that the answer that destroys is never where a button was. */
export function Question({ action, shown, ...card }: CardProps & { action: ItemAction; shown: boolean }) {
  const ready = useSignal(false);
  useLayoutEffect(() => {
    ready.value = false;
    if (!shown) return undefined;
    const timer = setTimeout(() => (ready.value = true), ACCEPT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [ready, shown]);

  if (!action.confirm) return null;
  return (
    <div class="question" aria-hidden={!shown}>
      <p>{action.confirm.question(card.item, card.model.ownedAt(card.place)!)}</p>
      <button
        type="button"
        class="destructive"
        aria-disabled={!ready.value}
        onClick={() => ready.value && run(card, action)}
      >
        {t(action.confirm.accept)}
      </button>
    </div>
  );
}

/** The ways to put the item on, or to take it off and move it. */
function wearChoices({ model, place, item }: CardProps): { label: string; choose: () => void }[] {
  if (item.slots.length === 0) return [];
  const slots = item.fit === 'any' && item.slots.length > 1 ? item.slots : [];
  if (typeof place === 'number') {
    if (slots.length === 0) return [{ label: t('Equip'), choose: () => model.use(place) }];
    return slots.map((slot) => ({ label: t(SLOT_HINTS[slot].name), choose: () => model.use(place, slot) }));
  }
  const moves = slots
    .filter((slot) => slot !== place)
    .map((slot) => ({
      label: t(moveLabel(slot)),
      choose: () => model.move(place, slot),
    }));
  return [{ label: t('Take off'), choose: () => model.use(place) }, ...moves];
}

/**
 * While an action asks its question, its own button keeps the place and the focus, and backs out. So no number of
 * presses on this row, or of one key, can accept.
 * @param asking the action whose question the card shows
 */
export function CardButtons({ asking, ...card }: CardProps & { asking: Signal<ItemAction | undefined> }) {
  const { model, place, item } = card;
  const owned = model.ownedAt(place);
  const actions = model.actionsAt(place);
  const asked = asking.value;
  // A finger drags instead. Decided once, since a card that changed its height would move its buttons.
  const [offersMove] = useState(model.controls.device.peek() !== 'touch');

  function press(action: ItemAction, button: HTMLElement) {
    // Safari does not focus a button that is pressed, and the one with the focus may be about to be hidden.
    button.focus({ preventScroll: true });
    if (action.confirm) asking.value = asked ? undefined : action;
    else run(card, action);
  }

  function pickUp(cell: number) {
    model.inspected.value = undefined;
    model.moving.value = cell;
  }

  return (
    <div class="card-buttons row">
      {wearChoices(card).map(({ label, choose }) => (
        <button key={label} type="button" class="primary" onClick={choose}>
          {label}
        </button>
      ))}
      {actions.map((action) => (
        <button
          key={action}
          type="button"
          class={action.primary ? 'overlaid primary' : 'overlaid'}
          aria-hidden={asked && action !== asked}
          onClick={(event) => press(action, event.currentTarget)}
        >
          <span aria-hidden={action === asked}>{action.label(item, owned!)}</span>
          {action.confirm && <span aria-hidden={action !== asked}>{t('Keep it')}</span>}
        </button>
      ))}
      {typeof place === 'number' && offersMove && (
        <button type="button" class="move" onClick={() => pickUp(place)}>
          {t('Move')}
        </button>
      )}
    </div>
  );
}
