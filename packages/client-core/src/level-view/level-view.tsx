import { signal } from '@preact/signals';
import { mapIds, type MapRules } from '@tidewake/schema';
import type { FunctionComponent } from 'preact';
import { Group } from 'three';
import { savePlacements } from '../dev/index.ts';
import type { Game } from '../game/game.ts';
import { disposeMeshes, type Terrain } from '../terrain/index.ts';
import { Corner, errorText } from '../ui/index.ts';
import { Gizmo } from './gizmo.ts';
import { drawMarker, drawSolids } from './overlay.ts';
import { markerPlacement, placementsOf, type Placement } from './placements.ts';
import './level-view.css';

export interface LevelView {
  update(): void;
  Hud: FunctionComponent;
  dispose(): void;
}

const AXES = ['x', 'y', 'z'] as const;

/** Shows what is solid and what is marked on a map, and moves its props and markers. The keys still walk the hero. */
export function createLevelView(
  { connection, stage, camera }: Game,
  terrain: Terrain,
  rules: MapRules,
  close: () => void,
): LevelView {
  const { island } = terrain;
  const root = new Group().add(drawSolids(island));
  const gizmo = new Gizmo(camera.rig, stage.renderer.domElement);
  const placements = signal(placementsOf(terrain, rules));
  const chosen = signal<Placement>();
  const changeCount = signal(0);
  const status = signal('');
  const asLoaded = placements.value.map(({ object }) => ({ object, was: object.clone(false) }));
  let markerCount = rules.markers.length;

  for (const marker of island.markers.slice(markerCount)) {
    const object = drawMarker(marker);
    object.position.copy(marker);
    root.add(object);
  }
  for (const { object } of placements.value) if (!object.parent) root.add(object);
  stage.scene.add(root, gizmo.controls.getHelper());
  gizmo.controls.addEventListener('objectChange', changed);
  gizmo.onPick(
    () => placements.value.map(({ object }) => object),
    (index) => choose(placements.value[index]),
  );

  function changed(): void {
    changeCount.value++;
    status.value = '';
  }

  function choose(placement: Placement | undefined): void {
    chosen.value = placement;
    gizmo.setMode('translate');
    if (placement) gizmo.controls.attach(placement.object);
    else gizmo.controls.detach();
  }

  /** `kind` is a type of marker, and for a door the map that it leads to. */
  function addMarker(kind: string): void {
    const [type = '', to] = kind.split(' to ');
    const entry = {
      type,
      name: `${type}-${markerCount + 1}`,
      ...(to && { to }),
      ...((to || type === 'trigger') && { radius: 1 }),
    };
    const { x, y, z } = connection.hero.position;
    const added = markerPlacement(entry, { x, y: type === 'lamp' ? y + 2 : y, z }, markerCount++, true);
    root.add(added.object);
    placements.value = [...placements.value, added];
    choose(added);
    changed();
  }

  async function save(): Promise<void> {
    await savePlacements(
      island.id,
      placements.value.flatMap((each) => each.edit() ?? []),
    );
    for (const each of placements.value) each.markSaved();
    asLoaded.length = 0;
    changed();
    status.value = 'Saved. The server is starting again with it.';
  }

  const kinds = ['spawn', 'trigger', 'lamp', ...mapIds(connection.data.world).map((id) => `door to ${id}`)];

  function Hud() {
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
              <button type="button" onClick={() => gizmo.setMode('translate')}>
                Move
              </button>
              <button type="button" onClick={() => gizmo.setMode('rotate')}>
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

  return {
    update: () => gizmo.update(),
    Hud,
    dispose() {
      for (const { object, was } of asLoaded) object.copy(was, false);
      gizmo.dispose();
      disposeMeshes(root);
    },
  };
}
