import { useSignal } from '@preact/signals';
import { BASE_BODIES } from '@tidewake/schema';
import { useEffect } from 'preact/hooks';
import { saveItemModel } from '../dev/index.ts';
import type { Game } from '../game/game.ts';
import { automaticScale, loadModel } from '../models/index.ts';
import { DollView, type Doll } from '../paperdoll/index.ts';
import { errorText, Panel } from '../ui/index.ts';
import type { Fits } from './fits.ts';
import { NumberRow } from './number-row.tsx';
import { SocketAxes } from './socket-axes.tsx';
import './fitting.css';

const TRIPLES = [
  { key: 'offset', title: 'Offset', range: { min: -0.75, max: 0.75, step: 0.01 } },
  { key: 'rotation', title: 'Rotation', range: { min: -180, max: 180, step: 1 } },
] as const;
const SCALE_RANGE = { min: 0.05, max: 3, step: 0.01 };

interface FittingPanelProps {
  game: Game;
  fits: Fits;
  doll: Doll;
  onClose: () => void;
}

/** Moves an item's model on its socket, on any body, and saves the numbers. */
export function FittingPanel({ game, fits, doll, onClose }: FittingPanelProps) {
  const { hero, data } = game.connection;
  const base = useSignal(hero.body.base);
  const defaultScale = useSignal(1);
  const problem = useSignal('');
  const item = fits.chosen.value!;
  const fit = fits.of(item);
  const isSaved = fits.isSaved(item);

  useEffect(() => {
    const clothes = Object.entries(hero.worn).filter(([slot]) => slot === 'shirt' || slot === 'pants');
    const worn = Object.fromEntries([...clothes, ...item.slots.map((slot) => [slot, item.id])]);
    doll.wear({ body: { ...hero.body, base: base.value }, worn });
    problem.value = '';
    loadModel(item.model.file).then(
      ({ scene }) => {
        if (item === fits.chosen.value) defaultScale.value = automaticScale(scene, item.model.socket);
      },
      (error: unknown) => (problem.value = errorText(error)),
    );
  }, [item, base.value]);

  async function save() {
    problem.value = '';
    await saveItemModel(item.id, { ...item.model, ...fit });
    fits.markSaved(item, fit);
  }

  return (
    <Panel title="Fit a model" class="fitting" controls={game.controls} onClose={onClose}>
      <div class="fitting-doll">
        <DollView doll={doll} />
        <SocketAxes doll={doll} socket={item.model.socket} />
      </div>
      <div class="stack" onChange={doll.reframe}>
        <div class="row">
          <label class="field">
            Item
            <select
              autofocus
              value={item.id}
              onChange={(event) => (fits.chosen.value = fits.items[event.currentTarget.selectedIndex])}
            >
              {fits.items.map((each) => (
                <option key={each.id} value={each.id}>
                  {fits.isSaved(each) ? each.name : `${each.name} (not saved)`}
                </option>
              ))}
            </select>
          </label>
          <label class="field">
            Body
            <select value={base.value} onChange={(event) => (base.value = event.currentTarget.value)}>
              {[...BASE_BODIES, ...(data.items.bodies ?? [])].map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        </div>
        {TRIPLES.map(({ key, title, range }) => (
          <fieldset key={key}>
            <legend>{title}</legend>
            {['X', 'Y', 'Z'].map((label, axis) => (
              <NumberRow
                key={label}
                name={`${title} ${label}`}
                label={label}
                {...range}
                value={fit[key]?.[axis] ?? 0}
                onChange={(value) => fits.change(item, { [key]: (fit[key] ?? [0, 0, 0]).with(axis, value) })}
              />
            ))}
          </fieldset>
        ))}
        <fieldset>
          <legend>Scale</legend>
          <NumberRow
            name="Scale"
            label="×"
            {...SCALE_RANGE}
            value={fit.scale ?? Number(defaultScale.value.toPrecision(3))}
            onChange={(scale) => scale > 0 && fits.change(item, { scale })}
          />
        </fieldset>
        <div class="row">
          <button
            type="button"
            class="primary"
            aria-disabled={isSaved}
            onClick={() =>
              isSaved || void save().catch((error: unknown) => (problem.value = errorText(error)))
            }
          >
            Save to items.json
          </button>
          <button type="button" aria-disabled={isSaved} onClick={() => fits.revert(item)}>
            Undo
          </button>
        </div>
        <p role="status" class={problem.value ? 'problem' : 'quiet'}>
          {problem.value || `${item.model.file} on ${item.model.socket}: ${isSaved ? 'saved' : 'not saved'}`}
        </p>
      </div>
    </Panel>
  );
}
