import { useSignal } from '@preact/signals';
import { BAG_SIZE, text, type Text } from '@tidewake/schema';
import { useLayoutEffect } from 'preact/hooks';
import type { Device } from '../bindings/actions.ts';
import type { EngineGame } from '../game/game.ts';
import type { Doll } from '../paperdoll/index.ts';
import { t } from '../text/index.ts';
import { ignoreHeldEnter } from '../ui/held-enter.ts';
import { Glyph, Panel } from '../ui/index.ts';
import { Cell } from './cell.tsx';
import type { Icons } from './icons.ts';
import { ItemTooltip, PinnedCard } from './item-card.tsx';
import { ItemIcon } from './item-icon.tsx';
import type { InventoryModel } from './model.ts';
import { formatAmount } from './words.ts';
import { WornGear } from './worn-gear.tsx';

/** `mount` holds the input. A second hold would forget which key opened the bag, and so closes it. */
const ALREADY_HELD = { hold: () => () => {} };

const HOW_TO_EQUIP = {
  keyboard: text('Click to equip. Right-click or X for more.'),
  pad: text('A equips. X shows more. B closes.'),
  touch: text('Tap to try on, and again to equip.'),
};
const HOW_TO_USE = {
  keyboard: text('Click to use. Right-click or X for more.'),
  pad: text('A uses. X shows more. B closes.'),
  touch: text('Tap to look, and again to use.'),
};
const HOW_TO_LOOK = {
  keyboard: text('Click an item for more.'),
  pad: text('A shows more. B closes.'),
  touch: text('Tap an item for more.'),
};
const ARMOUR_HINT = text('Press Slots to take off a hat or armour.');
const MOVING_HINT = text('Choose a place for it.');
const DRAG_HINT = text('Drag to rearrange the bag.');

/** What a press does: on the item that is being looked at, or else on most. */
function howTo(model: InventoryModel, gameHasSlots: boolean): Record<Device, Text> {
  const place = model.inspected.value?.place;
  if (place !== undefined && model.primaryActionAt(place)) return HOW_TO_USE;
  return gameHasSlots && model.held.value?.item.slots.length !== 0 ? HOW_TO_EQUIP : HOW_TO_LOOK;
}

interface InventoryPanelProps {
  game: EngineGame;
  model: InventoryModel;
  /** A game in which nothing is worn has none. */
  doll: Doll | undefined;
  icons: Icons;
  onClose: () => void;
}

export function InventoryPanel({ game, model, doll, icons, onClose }: InventoryPanelProps) {
  const slotView = useSignal(false);
  const { appearance, inspected, held, drag, moving, refusal } = model;

  useLayoutEffect(
    () => () => {
      inspected.value = drag.value = moving.value = undefined;
      refusal.value = '';
    },
    [inspected, drag, moving, refusal],
  );

  // Escape and a press elsewhere put away a pinned card before they do anything else. The doll is
  // not elsewhere: turning it is part of trying on.
  const unpin = () => (inspected.value = undefined);
  const unpinFromOutside = ({ target }: Event) => {
    const outside = target instanceof Element && !target.closest('.item-card, [data-pinned], .doll');
    if (outside && inspected.value?.pinned) unpin();
  };

  function back() {
    if (inspected.value?.pinned) unpin();
    else if (moving.value !== undefined) moving.value = undefined;
    else onClose();
  }

  const device = game.controls.device.value;
  const armourOutOfReach = !slotView.value && model.slots.armour.some((slot) => appearance.value.worn[slot]);
  const count = `${model.cells.value.filter(Boolean).length} / ${BAG_SIZE}`;
  const Card = inspected.value?.pinned ? PinnedCard : ItemTooltip;
  return (
    <Panel
      title={game.connection.hero.name}
      class="inventory"
      controls={ALREADY_HELD}
      onClose={onClose}
      onBack={back}
    >
      <div
        class="inventory-layout"
        onKeyDown={ignoreHeldEnter}
        onPointerDown={unpinFromOutside}
        onFocusCapture={unpinFromOutside}
      >
        <div class="toolbar row">
          {model.slots.armour.length > 0 && (
            <button
              type="button"
              autofocus
              aria-pressed={slotView}
              onClick={() => (slotView.value = !slotView.value)}
            >
              {t('Slots')}
            </button>
          )}
          {model.itemStats.all.map(({ label, picture, ofOutfit }) => (
            <span key={t(label)} class="row stat" title={t(label)}>
              <Glyph picture={picture} />
              <span>{t(label)}</span> <b>{formatAmount(ofOutfit(appearance.value.worn))}</b>
            </span>
          ))}
        </div>
        <section class="bag" aria-label={t('Bag')}>
          <h3>
            {t('Bag')} <small>{count}</small>
          </h3>
          {model.cells.value.map((_, index) => (
            <Cell key={index} place={index} model={model} icons={icons} />
          ))}
        </section>
        {doll && <WornGear model={model} doll={doll} icons={icons} showsArmour={slotView.value} />}
        <footer>
          <b class="bag-count">
            {t('Bag')} {count}
          </b>
          <p class="problem" role="alert">
            {refusal}
          </p>
          {!refusal.value && (
            <div class="quiet">
              <p>{t(moving.value === undefined ? howTo(model, Boolean(doll))[device] : MOVING_HINT)}</p>
              <p>{armourOutOfReach ? t(ARMOUR_HINT) : device !== 'pad' && t(DRAG_HINT)}</p>
            </div>
          )}
        </footer>
        {held.value && inspected.value && !drag.value && moving.value === undefined && (
          <Card
            key={`${inspected.value.place} ${held.value.item.id}`}
            model={model}
            item={held.value.item}
            place={inspected.value.place}
          />
        )}
        {held.value && drag.value && (
          <div class="dragged">
            <ItemIcon item={held.value.item} icons={icons} />
          </div>
        )}
      </div>
    </Panel>
  );
}
