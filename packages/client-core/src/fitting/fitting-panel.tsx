import { useSignal } from '@preact/signals';
import { BASE_BODIES, itemModel } from '@tidewake/schema/internal';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { UndoButtons, onDevEvent, saveData } from '../dev/index.ts';
import type { EngineGame } from '../game/game.ts';
import { automaticScale, loadModel, onModelChanged } from '../models/index.ts';
import { DollView, type Doll } from '../paperdoll/index.ts';
import { errorText, Panel } from '../ui/index.ts';
import type { Fit, Fits } from './fits.ts';
import { NumberRow } from './number-row.tsx';
import { SocketAxes } from './socket-axes.tsx';
import './fitting.css';

const TRIPLES = [
  { key: 'offset', title: 'Offset', range: { min: -0.75, max: 0.75, step: 0.01 } },
  { key: 'rotation', title: 'Rotation', range: { min: -180, max: 180, step: 1 } },
] as const;
const SCALE_RANGE = { min: 0.05, max: 3, step: 0.01 };

interface FittingPanelProps {
  game: EngineGame;
  fits: Fits;
  doll: Doll;
  onClose: () => void;
}

/** Moves an item's model on its socket, on any body, and saves the numbers. */
export function FittingPanel({ game, fits, doll, onClose }: FittingPanelProps) {
  const { hero, data } = game.connection;
  const base = useSignal(hero.body.base);
  const defaultScale = useSignal(1);
  const modelProblem = useSignal('');
  const dataProblem = useSignal('');
  /** Why the last thing asked for was not done. */
  const refusal = useSignal('');
  const item = fits.chosen.value!;
  const draft = fits.draftOf(item);
  const { value: fit, isSaved } = draft;
  const problem = refusal.value || dataProblem.value || modelProblem.value;

  useEffect(() => {
    const clothes = Object.entries(hero.worn).filter(([slot]) => slot === 'shirt' || slot === 'pants');
    const worn = Object.fromEntries([...clothes, ...item.slots.map((slot) => [slot, item.id])]);
    doll.wear({ body: { ...hero.body, base: base.value }, worn });
    measure();
    return onModelChanged(item.model.file, measure);
  }, [item, base.value]);
  useEffect(() => onDevEvent('problem', ({ message }) => (dataProblem.value = message ?? '')), []);
  useLayoutEffect(() => void (refusal.value = ''), [item, fit, dataProblem.value]);

  function measure() {
    modelProblem.value = '';
    loadModel(item.model.file).then(
      ({ scene }) => {
        if (item === fits.chosen.value) defaultScale.value = automaticScale(scene, item.model.socket);
      },
      (error: unknown) => {
        if (item === fits.chosen.value) modelProblem.value = errorText(error);
      },
    );
  }

  function change(title: string, changes: Fit) {
    const { error } = itemModel.safeParse({ ...item.model, ...changes });
    if (error) refusal.value = `${title} was not changed. ${error.issues[0]!.message}.`;
    else fits.change(item, changes);
  }

  function finishChange() {
    draft.finishStep();
    doll.reframe();
  }

  async function save() {
    refusal.value = '';
    await saveData(`items/${encodeURIComponent(item.id)}/model`, { ...item.model, ...fit });
    draft.markSaved(fit);
  }

  return (
    <Panel title="Fit a model" class="fitting" controls={game.controls} onClose={onClose}>
      <div class="fitting-doll">
        <DollView doll={doll} />
        <SocketAxes doll={doll} socket={item.model.socket} />
      </div>
      <div class="stack" onChange={finishChange}>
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
                onChange={(value) => change(title, { [key]: (fit[key] ?? [0, 0, 0]).with(axis, value) })}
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
            onChange={(scale) => change('Scale', { scale })}
          />
        </fieldset>
        <div class="row">
          <button
            type="button"
            class="primary"
            aria-disabled={isSaved}
            onClick={() =>
              isSaved || void save().catch((error: unknown) => (refusal.value = errorText(error)))
            }
          >
            Save to items.json
          </button>
          <UndoButtons draft={draft} />
        </div>
        <p role="status" class={problem ? 'problem' : 'quiet'}>
          {problem || `${item.model.file} on ${item.model.socket}: ${isSaved ? 'saved' : 'not saved'}`}
        </p>
      </div>
    </Panel>
  );
}
