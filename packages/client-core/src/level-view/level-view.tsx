import { computed, effect, signal } from '@preact/signals';
import { mapIds } from '@tidewake/schema';
import { rulesOfMap, type MarkerKeys } from '@tidewake/schema/internal';
import { navigationOf } from '@tidewake/sim/navigation';
import { Group } from 'three';
import { isSame, saveData } from '../dev/index.ts';
import type { EngineGame } from '../game/game.ts';
import { disposeMeshes, type EngineTerrain } from '../terrain/terrain.ts';
import { errorText } from '../ui/index.ts';
import { Gizmo } from './gizmo.ts';
import { idOf, type Entry, type LevelDraft } from './level-draft.ts';
import { LevelPanel, type LevelEditor } from './level-panel.tsx';
import { MoverOverlay } from './mover-overlay.ts';
import { markerChoices, newMarker } from './new-marker.ts';
import { drawLines, drawNavigation, drawSolids, moveLines } from './overlay.ts';
import { PlacedObjects } from './placed-objects.ts';
import { switchNear, targetsOf, wiresOf, wiringOf } from './wiring.ts';

export type LevelView = ReturnType<typeof createLevelView>;

/** Shows what is solid, what moves and what is marked on a map, and edits its props and markers. The keys still walk the hero. */
export function createLevelView(
  { connection, controls, stage, camera }: EngineGame,
  { terrain, draft, markerKeys }: { terrain: EngineTerrain; draft: LevelDraft; markerKeys: MarkerKeys },
  close: () => void,
) {
  const { island: map } = terrain;
  const { world, revision } = connection.data;
  const rules = rulesOfMap(world, map.id);
  const moving = new MoverOverlay(terrain, stage.renderer.domElement);
  const wires = drawLines([], 'wire');
  const overlay = new Group().add(
    wires,
    drawSolids(map),
    drawNavigation(navigationOf({ island: map, world }).triangles()),
  );
  const gizmo = new Gizmo(camera, stage.renderer.domElement);
  const placed = new PlacedObjects(terrain, rules);
  const objects = signal(placed.show(draft.placements));
  const chosenId = signal<string>();
  const chosen = computed(() => objects.value.find(({ id }) => id === chosenId.value));
  const wirings = computed(() => wiringOf(map.movers, objects.value));
  const switchesOn = signal<readonly string[]>([]);
  const status = signal('');
  const isLocked = signal(false);
  const choices = markerChoices(markerKeys, mapIds(world));
  let beforeDrag: Entry = {};

  stage.scene.add(overlay, moving.root, placed.root, gizmo.controls.getHelper());
  gizmo.controls.addEventListener('mouseDown', () => (beforeDrag = placed.read(chosen.value!)));
  gizmo.controls.addEventListener('mouseUp', () => keepMove(beforeDrag));
  gizmo.onPick(
    () => objects.value.map(({ object }) => object),
    (index) => choose(objects.value[index]?.id),
  );
  addEventListener('keydown', onKeyDown);
  const stops = [
    effect(() => {
      if (isLocked.value) return;
      objects.value = placed.show(draft.placements);
    }),
    effect(() => {
      void draft.value;
      status.value = '';
    }),
    effect(() => {
      if (chosen.value?.placement && !isLocked.value) gizmo.controls.attach(chosen.value.object);
      else gizmo.controls.detach();
    }),
  ];

  function choose(id: string | undefined): void {
    chosenId.value = id;
    gizmo.setMode('translate');
  }

  /** Takes into the draft only the keys that the move changed, so that the others keep all their digits. */
  function keepMove(before: Entry): void {
    if (!chosen.value?.placement) return;
    const moved = Object.entries(placed.read(chosen.value)).filter(
      ([key, value]) => !isSame(value, before[key]),
    );
    draft.edit(chosen.value.placement, Object.fromEntries(moved));
  }

  function removeChosen(): void {
    if (chosen.value?.placement) draft.remove(chosen.value.placement);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
    if (
      isTyping ||
      event.defaultPrevented ||
      controls.held.value ||
      isLocked.value ||
      gizmo.controls.dragging
    )
      return;
    const shortcut = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (shortcut === 'y' || (shortcut === 'z' && event.shiftKey)) draft.redo();
    else if (shortcut === 'z') draft.undo();
    else if (event.key === 'Delete') removeChosen();
    else return;
    event.preventDefault();
  }

  const editor: LevelEditor = {
    draft,
    objects,
    chosen,
    wirings,
    switchesOn,
    status,
    isLocked,
    markerKeys,
    kinds: [...choices.keys()],
    levelFile: rules.level?.file,
    choose,
    removeChosen,
    close,
    setMode: (mode) => gizmo.setMode(mode),
    moveChosen(axis, to) {
      const before = placed.read(chosen.value!);
      chosen.value!.object.position[axis] = to;
      keepMove(before);
    },
    addMarker(kind) {
      const names = new Set(
        [...map.markers, ...draft.placements.map(({ entry }) => entry)].map(({ name }) => name),
      );
      const { position } = connection.hero;
      const marker = newMarker(
        choices.get(kind)!,
        position,
        markerKeys,
        names,
        switchNear(position, map.movers),
      );
      choose(idOf(draft.addMarker(marker)));
    },
    async save() {
      if (draft.isSaved || isLocked.value) return;
      isLocked.value = true;
      try {
        await saveData(`maps/${map.id}?revision=${revision}`, draft.toEdits());
        draft.clear();
        status.value = 'Saved. The server is starting again with it.';
      } catch (error) {
        isLocked.value = false;
        status.value = errorText(error);
      }
    },
  };

  return {
    update() {
      const isOn = (name: string) => connection.switches.isOn(name);
      const on = wirings.value.map(({ name }) => name).filter(isOn);
      if (!isSame(on, switchesOn.peek())) switchesOn.value = on;
      gizmo.update();
      moving.update(camera.rig, connection.hero.position, isOn);
      moveLines(wires, [
        ...wiresOf(wirings.value, (mover) => moving.placeOf(mover)),
        ...targetsOf(objects.value),
      ]);
    },
    Hud: () => <LevelPanel editor={editor} />,
    dispose() {
      for (const stop of stops) stop();
      removeEventListener('keydown', onKeyDown);
      gizmo.dispose();
      placed.dispose();
      moving.dispose();
      disposeMeshes(overlay);
    },
  };
}
