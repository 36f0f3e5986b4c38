import type { Signal } from '@preact/signals';
import { Corner, errorText } from '../ui/index.ts';
import type { Placement } from './placements.ts';
import './level-view.css';

const AXES = ['x', 'y', 'z'] as const;

export interface LevelEditor {
  placements: Signal<Placement[]>;
  chosen: Signal<Placement | undefined>;
  /** Rises with each move, since an object's position is no signal. */
  changeCount: Signal<number>;
  status: Signal<string>;
  /** The markers that can be added. */
  kinds: readonly string[];
  changed: () => void;
  choose: (placement: Placement | undefined) => void;
  setMode: (mode: 'translate' | 'rotate') => void;
  addMarker: (kind: string) => void;
  save: () => Promise<void>;
  close: () => void;
}

export function LevelPanel(editor: LevelEditor) {
  const { placements, chosen, changeCount, status, kinds, changed, choose, setMode, addMarker, save, close } =
    editor;
  void changeCount.value;
  const isSaved = placements.value.every((each) => !each.edit());
  const position = chosen.value?.object.position;
  return (
    <Corner at="bottom-left" order={-10}>
      <section class="level-view sailcloth interactive" aria-label="Level view">
        <select
          aria-label="Selected"
          value={chosen.value ? placements.value.indexOf(chosen.value) : -1}
          onChange={({ currentTarget }) => choose(placements.value[Number(currentTarget.value)])}
        >
          <option value={-1}>Click a prop or a marker</option>
          {placements.value.map(({ label }, index) => (
            <option key={index} value={index}>
              {label}
            </option>
          ))}
        </select>
        {position && (
          <div class="row">
            {AXES.map((axis) => (
              <input
                key={axis}
                type="number"
                step={0.1}
                aria-label={axis.toUpperCase()}
                value={Number(position[axis].toFixed(2))}
                onChange={({ currentTarget: { valueAsNumber } }) => {
                  if (Number.isFinite(valueAsNumber)) position[axis] = valueAsNumber;
                  changed();
                }}
              />
            ))}
          </div>
        )}
        {chosen.value?.canTurn && (
          <div class="row">
            <button type="button" onClick={() => setMode('translate')}>
              Move
            </button>
            <button type="button" onClick={() => setMode('rotate')}>
              Turn
            </button>
          </div>
        )}
        <select
          aria-label="Add a marker"
          onChange={({ currentTarget }) => {
            addMarker(currentTarget.value);
            currentTarget.selectedIndex = 0;
            currentTarget.blur();
          }}
        >
          <option>Add a marker where I stand…</option>
          {kinds.map((kind) => (
            <option key={kind}>{kind}</option>
          ))}
        </select>
        <div class="row">
          <button
            type="button"
            class="primary"
            aria-disabled={isSaved}
            onClick={() =>
              isSaved || void save().catch((error: unknown) => (status.value = errorText(error)))
            }
          >
            Save to world.json
          </button>
          <button type="button" onClick={close}>
            {isSaved ? 'Close' : 'Discard'}
          </button>
        </div>
        {status.value && <p role="status">{status}</p>}
      </section>
    </Corner>
  );
}
