import type { Item } from '@tidewake/schema';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { itemActions } from './item-actions.ts';
import type { InventoryModel, Place } from './model.ts';
import { SLOT_HINTS } from './slots.ts';

const MARGIN_PIXELS = 6;
export const STATS = [
  { stat: 'damage', label: 'Damage' },
  { stat: 'armour', label: 'Armour' },
] as const;

export const amount = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const difference = new Intl.NumberFormat('en', { maximumFractionDigits: 2, signDisplay: 'exceptZero' });

function cellOf(card: HTMLElement, place: Place): HTMLElement | null {
  return card.closest('dialog')!.querySelector(`[data-place="${place}"]`);
}

/** Under the cell if there is room, else over it, and always on screen. */
function moveBeside(card: HTMLElement, cell: HTMLElement) {
  const { left, top, bottom } = cell.getBoundingClientRect();
  const fitsBelow = bottom + card.offsetHeight + 2 * MARGIN_PIXELS <= innerHeight;
  const y = fitsBelow ? bottom + MARGIN_PIXELS : top - card.offsetHeight - MARGIN_PIXELS;
  card.style.left = `${Math.min(left, innerWidth - card.offsetWidth - MARGIN_PIXELS)}px`;
  card.style.top = `${Math.max(y, MARGIN_PIXELS)}px`;
}

interface CardProps {
  model: InventoryModel;
  place: Place;
  item: Item;
  pinned: boolean;
}

function Actions({ model, place, item }: CardProps) {
  const owned = model.ownedAt(place);
  const choices = owned && item.fit === 'any' && item.slots.length > 1 ? item.slots : [undefined];
  return (
    <div class="row">
      {choices.map((slot) => (
        <button key={slot} type="button" class="primary" onClick={() => model.use(place, slot)}>
          {slot ? SLOT_HINTS[slot].name : owned ? 'Equip' : 'Take off'}
        </button>
      ))}
      {owned &&
        itemActions.all.map((action) => (
          <button key={action} type="button" onClick={() => void model.ask(action.run(owned))}>
            {action.label(item)}
          </button>
        ))}
    </div>
  );
}

/** An item's tooltip. For one in the bag, it compares with what would come off. */
export function ItemCard(props: CardProps) {
  const { model, place, item, pinned } = props;
  const card = useRef<HTMLDivElement>(null);
  const trial = model.trial.value;

  useLayoutEffect(() => {
    const cell = cellOf(card.current!, place);
    const follow = () => cell && moveBeside(card.current!, cell);
    follow();
    addEventListener('resize', follow);
    return () => removeEventListener('resize', follow);
  });
  useLayoutEffect(() => {
    if (!pinned) return undefined;
    const [element, cell] = [card.current!, cellOf(card.current!, place)];
    element.querySelector('button')?.focus({ preventScroll: true });
    return () => {
      const focusWasHere =
        document.activeElement === document.body || element.contains(document.activeElement);
      if (!focusWasHere) return;
      // Getting the focus back is not a new look at the cell.
      const looking = model.inspected.peek();
      cell?.focus({ preventScroll: true });
      model.inspected.value = looking;
    };
  }, [model, pinned, place]);

  return (
    <div
      ref={card}
      id="item-card"
      class="item-card plaque"
      role={pinned ? 'group' : 'tooltip'}
      data-rarity={item.rarity}
    >
      <h3>{item.name}</h3>
      <p class="quiet">
        <span class="rarity">{item.rarity}</span> ·{' '}
        {item.slots.map((slot) => SLOT_HINTS[slot].name).join(item.fit === 'any' ? ' or ' : ', ')}
      </p>
      {STATS.filter(({ stat }) => item[stat] || trial?.change[stat]).map(({ stat, label }) => (
        <p key={stat}>
          {label} <b>{amount.format(item[stat])}</b>{' '}
          {trial && (
            <b class="change" data-sign={Math.sign(trial.change[stat])}>
              ({trial.change[stat] === 0 ? 'no change' : difference.format(trial.change[stat])})
            </b>
          )}
        </p>
      ))}
      {trial && trial.replaced.length > 0 && (
        <p class="quiet">Replaces {trial.replaced.map(({ name }) => name).join(', ')}</p>
      )}
      {pinned && <Actions {...props} />}
    </div>
  );
}
