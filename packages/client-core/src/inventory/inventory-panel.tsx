import { useSignal } from '@preact/signals';
import { BAG_SIZE } from '@tidewake/schema';
import { ARMOUR_SLOTS } from '@tidewake/schema/internal';
import { useLayoutEffect } from 'preact/hooks';
import type { EngineGame } from '../game/game.ts';
import { DollView, type Doll } from '../paperdoll/index.ts';
import { ignoreHeldEnter } from '../ui/held-enter.ts';
import { Glyph, Panel } from '../ui/index.ts';
import { Cell } from './cell.tsx';
import type { Icons } from './icons.ts';
import { ItemTooltip, PinnedCard, amount } from './item-card.tsx';
import { ItemIcon } from './item-icon.tsx';
import type { CellId, InventoryModel } from './model.ts';
import { SIDE_SLOTS } from './slots.ts';
import './inventory.css';

const HOW_TO = {
  keyboard: 'Click to equip. Right-click or X for more.',
  pad: 'A equips. X shows more. B closes.',
  touch: 'Tap to try on, and again to equip.',
};
const ARMOUR_HINT = 'Press Slots to take off a hat or armour.';
const MOVING_HINT = 'Choose a place for it.';
const DRAG_HINT = 'Drag to rearrange the bag.';

/** What the armour slots are laid out on. */
function Mannequin() {
  return (
    <svg viewBox="0 0 100 214" aria-hidden="true">
      <circle cx="50" cy="19" r="17" />
      <path d="M16 40h68q13 0 13 13v52H76V70h-4v128h8v13H53v-96h-6v96H20v-13h8V70h-4v35H3V53q0-13 13-13z" />
    </svg>
  );
}

interface InventoryPanelProps {
  game: EngineGame;
  model: InventoryModel;
  doll: Doll;
  icons: Icons;
  onClose: () => void;
}

export function InventoryPanel({ game, model, doll, icons, onClose }: InventoryPanelProps) {
  const slotView = useSignal(false);
  const { appearance, inspected, held, drag, moving, refusal } = model;

  const { body } = appearance.value;
  const { worn } = model.trial.value ?? appearance.value;
  useLayoutEffect(() => doll.wear({ body, worn }), [doll, body, worn]);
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

  const cell = (place: CellId) => <Cell key={place} place={place} model={model} icons={icons} />;
  const device = game.controls.device.value;
  const armourOutOfReach = !slotView.value && ARMOUR_SLOTS.some((slot) => appearance.value.worn[slot]);
  const count = `${model.cells.value.filter(Boolean).length} / ${BAG_SIZE}`;
  const Card = inspected.value?.pinned ? PinnedCard : ItemTooltip;
  return (
    <Panel
      title={game.connection.hero.name}
      class="inventory"
      controls={game.controls}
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
          <button
            type="button"
            autofocus
            aria-pressed={slotView}
            onClick={() => (slotView.value = !slotView.value)}
          >
            Slots
          </button>
          {model.itemStats.all.map(({ label, picture, ofOutfit }) => (
            <span key={label} class="row stat" title={label}>
              <Glyph picture={picture} />
              <span>{label}</span> <b>{amount.format(ofOutfit(appearance.value.worn))}</b>
            </span>
          ))}
        </div>
        <section class="bag" aria-label="Bag">
          <h3>
            Bag <small>{count}</small>
          </h3>
          {model.cells.value.map((_, index) => cell(index))}
        </section>
        <section class="gear" aria-label="Worn">
          <div>{SIDE_SLOTS.left.map(cell)}</div>
          {slotView.value ? (
            <div class="armour">
              <Mannequin />
              {ARMOUR_SLOTS.map(cell)}
            </div>
          ) : (
            <DollView doll={doll} />
          )}
          <div>{SIDE_SLOTS.right.map(cell)}</div>
        </section>
        <footer>
          <b class="bag-count">Bag {count}</b>
          <p class="problem" role="alert">
            {refusal}
          </p>
          {!refusal.value && (
            <div class="quiet">
              <p>{moving.value === undefined ? HOW_TO[device] : MOVING_HINT}</p>
              <p>{armourOutOfReach ? ARMOUR_HINT : device !== 'pad' && DRAG_HINT}</p>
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
