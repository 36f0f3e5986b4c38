import type { ReadonlySignal } from '@preact/signals';
import type { MarkerKeys } from '@tidewake/schema/internal';
import { UndoButtons } from '../dev/index.ts';
import { Corner } from '../ui/index.ts';
import type { LevelDraft, Placement } from './level-draft.ts';
import { MarkerField } from './marker-field.tsx';
import { rounded, type PlacedObject } from './placed-objects.ts';
import { SwitchList } from './switch-list.tsx';
import type { Wiring } from './wiring.ts';
import './level-view.css';

const AXES = ['x', 'y', 'z'] as const;

export interface LevelEditor {
  draft: LevelDraft;
  objects: ReadonlySignal<PlacedObject[]>;
  chosen: ReadonlySignal<PlacedObject | undefined>;
  wirings: ReadonlySignal<Wiring[]>;
  switchesOn: ReadonlySignal<readonly string[]>;
  status: ReadonlySignal<string>;
  /** From the press on Save until it fails, or the page reloads with what was saved. */
  isLocked: ReadonlySignal<boolean>;
  markerKeys: MarkerKeys;
  /** The markers that can be added. */
  kinds: readonly string[];
  levelFile: string | undefined;
  choose: (id: string | undefined) => void;
  moveChosen: (axis: (typeof AXES)[number], to: number) => void;
  removeChosen: () => void;
  setMode: (mode: 'translate' | 'rotate') => void;
  addMarker: (kind: string) => void;
  save: () => Promise<void>;
  close: () => void;
}

function whyFixed(levelFile: string | undefined): string {
  return levelFile
    ? `This marker is not in world.json. Move it in ${levelFile} and export again, or in the feature that places it.`
    : "This marker is not in world.json. A feature's code places it, so it cannot be moved here.";
}

function Fields({ editor, placement }: { editor: LevelEditor; placement: Placement }) {
  const { draft, chosen, markerKeys, wirings, moveChosen, setMode } = editor;
  const { position } = chosen.value!.object;
  const { list, entry } = placement;
  return (
    <>
      <div class="row">
        {AXES.map((axis) => (
          <input
            key={axis}
            type="number"
            step={0.1}
            aria-label={axis.toUpperCase()}
            value={rounded(position[axis])}
            onChange={({ currentTarget: field }) => {
              if (Number.isFinite(field.valueAsNumber)) moveChosen(axis, field.valueAsNumber);
              else field.value = String(rounded(position[axis]));
            }}
          />
        ))}
      </div>
      {list === 'props' ? (
        <div class="row">
          <button type="button" onClick={() => setMode('translate')}>
            Move
          </button>
          <button type="button" onClick={() => setMode('rotate')}>
            Turn
          </button>
        </div>
      ) : (
        Object.entries(markerKeys[String(entry.type)] ?? {}).map(([name, format]) => (
          <MarkerField
            key={name}
            name={name}
            format={
              name === 'switch' ? { ...format, examples: wirings.value.map((each) => each.name) } : format
            }
            value={entry[name]}
            onChange={(value) => draft.edit(placement, { [name]: value })}
          />
        ))
      )}
    </>
  );
}

/** What comes and goes is at the top, so that the buttons under it never move. */
export function LevelPanel({ editor }: { editor: LevelEditor }) {
  const { draft, objects, chosen, status, isLocked, kinds, levelFile, choose, removeChosen, addMarker } =
    editor;
  const placement = chosen.value?.placement;
  const options = (isFixed: boolean) =>
    objects.value
      .filter((each) => isFixed === !each.placement)
      .map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ));
  return (
    <Corner at="bottom-left" order={-10}>
      <section class="level-view sailcloth interactive" aria-label="Level view">
        {status.value && <p role="status">{status}</p>}
        {!chosen.value && (
          <SwitchList wirings={editor.wirings.value} switchesOn={editor.switchesOn.value} choose={choose} />
        )}
        <fieldset disabled={isLocked.value}>
          <div class="level-chosen" key={chosen.value?.id}>
            {placement && <Fields editor={editor} placement={placement} />}
            {chosen.value && !placement && <p role="note">{whyFixed(levelFile)}</p>}
          </div>
          <select
            aria-label="Selected"
            value={chosen.value?.id ?? ''}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            <option value="">Click a prop or a marker</option>
            {options(false)}
            <optgroup label="Not in world.json">{options(true)}</optgroup>
          </select>
          <select
            aria-label="Add a marker"
            onChange={({ currentTarget }) => {
              addMarker(currentTarget.value);
              currentTarget.selectedIndex = 0;
              currentTarget.blur();
            }}
          >
            <option>Add a marker here…</option>
            {kinds.map((kind) => (
              <option key={kind}>{kind}</option>
            ))}
          </select>
          <div class="row">
            <UndoButtons draft={draft} />
            <button type="button" aria-disabled={!placement} onClick={removeChosen}>
              Delete
            </button>
            <button type="button" aria-disabled={draft.isSaved} onClick={() => draft.change([])}>
              Discard
            </button>
          </div>
        </fieldset>
        <div class="row">
          <button
            type="button"
            class="primary"
            aria-disabled={draft.isSaved || isLocked.value}
            onClick={() => void editor.save()}
          >
            Save to world.json
          </button>
          <button type="button" onClick={editor.close}>
            Close
          </button>
        </div>
      </section>
    </Corner>
  );
}
