import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ItemAction } from '../game/registries.ts';
import { t } from '../text/index.ts';
import { CardButtons, Question, type CardProps } from './card-buttons.tsx';
import type { CellId } from './model.ts';
import { placeCard } from './place-card.ts';
import { ignoreRepeatPresses } from './repeat-presses.ts';
import { SLOT_HINTS } from './slots.ts';
import { RARITY_NAMES, formatAmount, formatChange, listAll, listAny } from './words.ts';

const inPanel = (card: HTMLElement, selector: string) =>
  card.closest('.inventory')!.querySelector<HTMLElement>(selector);
const cellOf = (card: HTMLElement, place: CellId) => inPanel(card, `[data-place="${place}"]`);

/** Keeps below the panel's header, which has the game's warnings, and off the doll where it can. */
function moveBeside(card: HTMLElement, cell: HTMLElement) {
  const top = inPanel(card, 'header')!.getBoundingClientRect().bottom;
  const bounds = { x: 0, y: top, width: innerWidth, height: innerHeight - top };
  const doll = inPanel(card, '.doll, .armour')?.getBoundingClientRect() ?? new DOMRect();
  Object.assign(card.style, { maxWidth: '', maxHeight: '' });
  const box = placeCard(card.getBoundingClientRect(), cell.getBoundingClientRect(), bounds, doll);
  Object.assign(card.style, {
    left: `${box.x}px`,
    top: `${box.y}px`,
    maxWidth: `${Math.ceil(box.width)}px`,
    maxHeight: `${Math.ceil(box.height)}px`,
  });
}

/** For an item in the bag, it compares with what would come off. */
function Details({ model, item, place }: CardProps) {
  const slotNames = item.slots.map((slot) => t(SLOT_HINTS[slot].name));
  const count = model.ownedAt(place)?.count;
  const trial = model.trial.value;
  const stats = model.itemStats.all.map(({ label, ofItem, ofOutfit }) => ({
    label: t(label),
    own: ofItem(item),
    change: trial ? ofOutfit(trial.worn) - ofOutfit(model.appearance.value.worn) : 0,
  }));
  return (
    <>
      <p class="quiet">
        <span class="rarity">{t(RARITY_NAMES[item.rarity])}</span>
        {slotNames.length > 0 && ` · ${(item.fit === 'any' ? listAny : listAll)(slotNames)}`}
        {count !== undefined && ` · ${t('{count} in this stack', { count })}`}
      </p>
      {stats
        .filter(({ own, change }) => own || change)
        .map(({ label, own, change }) => (
          <p key={label}>
            {label} <b>{formatAmount(own)}</b>{' '}
            {trial && (
              <b class="change" data-sign={Math.sign(change)}>
                ({change === 0 ? t('no change') : formatChange(change)})
              </b>
            )}
          </p>
        ))}
      {trial && trial.replaced.length > 0 && (
        <p class="quiet">
          {t('Replaces {items}', { items: listAll(trial.replaced.map(({ name }) => t(name))) })}
        </p>
      )}
    </>
  );
}

function useCardBeside<Card extends HTMLElement>(place: CellId) {
  const card = useRef<Card>(null);
  useLayoutEffect(() => {
    const cell = cellOf(card.current!, place);
    const follow = () => cell && moveBeside(card.current!, cell);
    follow();
    addEventListener('resize', follow);
    return () => removeEventListener('resize', follow);
  });
  return card;
}

export function ItemTooltip(props: CardProps) {
  const { place, item } = props;
  const card = useCardBeside<HTMLDivElement>(place);
  return (
    <div ref={card} id="item-card" class="item-card plaque" role="tooltip" data-rarity={item.rarity}>
      <h3>{t(item.name)}</h3>
      <Details {...props} />
    </div>
  );
}

/** The tooltip with buttons. As a dialog, it keeps the arrow keys and the d-pad among them. */
export function PinnedCard(props: CardProps) {
  const { model, place, item } = props;
  const card = useCardBeside<HTMLDialogElement>(place);
  const asking = useSignal<ItemAction | undefined>();

  useLayoutEffect(() => {
    const [element, cell] = [card.current!, cellOf(card.current!, place)];
    element.querySelector<HTMLElement>('.card-buttons button')?.focus({ preventScroll: true });
    return () => {
      const focusWasHere =
        document.activeElement === document.body || element.contains(document.activeElement);
      if (!focusWasHere) return;
      // Getting the focus back is not a new look at the cell.
      const looking = model.inspected.peek();
      cell?.focus({ preventScroll: true });
      model.inspected.value = looking;
    };
  }, [card, model, place]);

  return (
    <dialog
      ref={card}
      open
      id="item-card"
      class="item-card plaque"
      aria-label={t(item.name)}
      data-rarity={item.rarity}
      onCancel={() => (model.inspected.value = undefined)}
      onClick={ignoreRepeatPresses}
    >
      <h3>{t(item.name)}</h3>
      <div class="overlaid" aria-live="assertive">
        <div aria-hidden={Boolean(asking.value)}>
          <Details {...props} />
        </div>
        {model.actionsAt(place).map((action) => (
          <Question key={action} {...props} action={action} shown={action === asking.value} />
        ))}
      </div>
      <CardButtons {...props} asking={asking} />
    </dialog>
  );
}
