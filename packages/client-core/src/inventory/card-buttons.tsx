import { useSignal, type Signal } from '@preact/signals';
import type { Item } from '@tidewake/schema';
import { useLayoutEffect } from 'preact/hooks';
import type { ItemAction } from '../game/registries.ts';
import type { CellId, InventoryModel } from './model.ts';
import { SLOT_HINTS } from './slots.ts';

/** Long enough that a finger hurrying from cell to cell cannot answer a question that it has not seen. */
const ACCEPT_AFTER_MS = 700;

interface CardButtonsProps {
  model: InventoryModel;
  place: CellId;
  item: Item;
  /** The action whose question the card shows. */
  asking: Signal<ItemAction | undefined>;
}

function AcceptButton({ label, shown, onAccept }: { label: string; shown: boolean; onAccept: () => void }) {
  const ready = useSignal(false);
  useLayoutEffect(() => {
    ready.value = false;
    if (!shown) return undefined;
    const timer = setTimeout(() => (ready.value = true), ACCEPT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [ready, shown]);

  return (
    <button
      type="button"
      class="destructive"
      aria-hidden={!shown}
      aria-disabled={!ready.value}
      onClick={() => ready.value && onAccept()}
    >
      {label}
    </button>
  );
}

/**
 * While an action asks its question, its own button keeps the place and the focus, and backs out. So no number of
 * presses on one spot, or of one key, can accept.
 */
export function CardButtons({ model, place, item, asking }: CardButtonsProps) {
  const owned = model.ownedAt(place);
  const actions = owned ? model.itemActions.all : [];
  const choices = owned && item.fit === 'any' && item.slots.length > 1 ? item.slots : [undefined];
  const asked = asking.value;

  const run = (action: ItemAction) => void model.ask(place, action.run(owned!));
  function press(action: ItemAction, button: HTMLElement) {
    // Safari does not focus a button that is pressed, and the one with the focus is about to be hidden.
    button.focus({ preventScroll: true });
    if (action.confirm) asking.value = asked ? undefined : action;
    else run(action);
  }

  return (
    <div class="card-buttons row">
      <div class="overlaid">
        <div class="row" aria-hidden={Boolean(asked)}>
          {choices.map((slot) => (
            <button key={slot} type="button" class="primary" onClick={() => model.use(place, slot)}>
              {slot ? SLOT_HINTS[slot].name : owned ? 'Equip' : 'Take off'}
            </button>
          ))}
        </div>
        {actions.map(
          (action) =>
            action.confirm && (
              <AcceptButton
                key={action}
                label={action.confirm.accept}
                shown={action === asked}
                onAccept={() => run(action)}
              />
            ),
        )}
      </div>
      {actions.map((action) => (
        <button
          key={action}
          type="button"
          class="overlaid"
          aria-hidden={asked && action !== asked}
          onClick={(event) => press(action, event.currentTarget)}
        >
          <span aria-hidden={action === asked}>{action.label(item, owned!)}</span>
          {action.confirm && <span aria-hidden={action !== asked}>Keep it</span>}
        </button>
      ))}
    </div>
  );
}
