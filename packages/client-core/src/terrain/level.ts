import type { MapRules } from '@tidewake/schema/internal';
import { Group, Mesh } from 'three';
import { loadLevel, onModelChanged, piecesOfLevel } from '../models/index.ts';
import { DRAW_ORDER, castStillShadow } from '../stage/index.ts';
import type { Cutaway } from './cutaway.ts';

/** A map's level, which follows its file under `--dev`. */
export function createLevel(
  { file, scale = 1 }: NonNullable<MapRules['level']>,
  cutaway: Cutaway,
): { root: Group; dispose(): void } {
  const root = new Group();
  root.name = 'level';
  root.scale.setScalar(scale);
  let isDisposed = false;

  function empty(): void {
    for (const mesh of root.children as Mesh[]) mesh.geometry.dispose();
    root.clear();
  }

  function show(): void {
    if (isDisposed) return;
    empty();
    for (const { geometry, material } of piecesOfLevel(file) ?? []) {
      const mesh = new Mesh(geometry, cutaway.applyTo(material));
      mesh.renderOrder = DRAW_ORDER.scenery;
      castStillShadow(mesh);
      root.add(mesh);
    }
  }

  const reload = () => void loadLevel(file).then(show);
  const stop = onModelChanged(file, reload);
  if (piecesOfLevel(file)) show();
  else reload();

  return {
    root,
    dispose() {
      isDisposed = true;
      stop();
      empty();
      root.removeFromParent();
    },
  };
}
