import { useLayoutEffect } from 'preact/hooks';
import { DollView, type Doll } from '../paperdoll/index.ts';
import { t } from '../text/index.ts';
import { Cell } from './cell.tsx';
import type { Icons } from './icons.ts';
import type { CellId, InventoryModel } from './model.ts';

/** What the armour slots are laid out on. */
function Mannequin() {
  return (
    <svg viewBox="0 0 100 214" aria-hidden="true">
      <circle cx="50" cy="19" r="17" />
      <path d="M16 40h68q13 0 13 13v52H76V70h-4v128h8v13H53v-96h-6v96H20v-13h8V70h-4v35H3V53q0-13 13-13z" />
    </svg>
  );
}

interface WornGearProps {
  model: InventoryModel;
  doll: Doll;
  icons: Icons;
  /** The armour slots take the doll's place. */
  showsArmour: boolean;
}

/** The doll, between the slots that the game's items fit. */
export function WornGear({ model, doll, icons, showsArmour }: WornGearProps) {
  const appearance = model.appearance.value;
  const { worn } = model.trial.value ?? appearance;
  useLayoutEffect(() => doll.wear({ ...appearance, worn }), [doll, appearance, worn]);

  const { left, right, armour } = model.slots;
  const cell = (place: CellId) => <Cell key={place} place={place} model={model} icons={icons} />;
  return (
    <section class="gear" aria-label={t('Worn')}>
      {left.length > 0 && <div class="side">{left.map(cell)}</div>}
      {showsArmour ? (
        <div class="armour">
          <Mannequin />
          {armour.map(cell)}
        </div>
      ) : (
        <DollView doll={doll} />
      )}
      {right.length > 0 && <div class="side">{right.map(cell)}</div>}
    </section>
  );
}
