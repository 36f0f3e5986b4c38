import { signal } from '@preact/signals';
import { mapIds, type MapRules } from '@tidewake/schema';
import { navigationOf } from '@tidewake/sim/navigation';
import type { FunctionComponent } from 'preact';
import { Group } from 'three';
import { savePlacements } from '../dev/index.ts';
import type { Game } from '../game/game.ts';
import { disposeMeshes, type Terrain } from '../terrain/index.ts';
import { Gizmo } from './gizmo.ts';
import { LevelPanel } from './level-panel.tsx';
import { drawMarker, drawNavigation, drawSolids } from './overlay.ts';
import { markerPlacement, placementsOf, type Placement } from './placements.ts';

export interface LevelView {
  update(): void;
  Hud: FunctionComponent;
  dispose(): void;
}

/** Shows what is solid and what is marked on a map, and moves its props and markers. The keys still walk the hero. */
export function createLevelView(
  { connection, stage, camera }: Game,
  terrain: Terrain,
  rules: MapRules,
  close: () => void,
): LevelView {
  const { island } = terrain;
  const root = new Group().add(
    drawSolids(island),
    drawNavigation(navigationOf({ island, world: connection.data.world }).triangles()),
  );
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

  const editor = { placements, chosen, changeCount, status, kinds, changed, choose, addMarker, save, close };

  return {
    update: () => gizmo.update(),
    Hud: () => <LevelPanel {...editor} setMode={(mode) => gizmo.setMode(mode)} />,
    dispose() {
      for (const { object, was } of asLoaded) object.copy(was, false);
      gizmo.dispose();
      disposeMeshes(root);
    },
  };
}
