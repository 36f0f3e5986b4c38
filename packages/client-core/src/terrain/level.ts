import type { MapRules } from '@tidewake/schema/internal';
import type { GameMap } from '@tidewake/sim';
import { Group, Mesh, type Matrix4 } from 'three';
import { loadLevel, onModelChanged, piecesOfLevel } from '../models/index.ts';
import { placeBy } from '../movers/place-by.ts';
import { DRAW_ORDER, castShadow, castStillShadow } from '../stage/index.ts';
import type { Cutaway } from './cutaway.ts';

/**
 * A map's level, which follows its file under `--dev`.
 * @param moverMatrices where each mover is drawn, which the caller keeps up to date
 */
export function createLevel(
  { file, scale = 1 }: NonNullable<MapRules['level']>,
  { movers }: GameMap,
  moverMatrices: readonly Matrix4[],
  cutaway: Cutaway,
): { root: Group; dispose(): void } {
  const root = new Group();
  root.name = 'level';
  const moving = movers.flatMap(({ index, baked: { source } }) =>
    'node' in source ? { mover: index, ...source } : [],
  );
  let isDisposed = false;

  function empty(): void {
    for (const mesh of root.children as Mesh[]) mesh.geometry.dispose();
    root.clear();
  }

  function show(): void {
    if (isDisposed) return;
    empty();
    for (const { geometry, material, mover } of piecesOfLevel(file, moving) ?? []) {
      const mesh = new Mesh(geometry, cutaway.applyTo(material));
      mesh.renderOrder = DRAW_ORDER.scenery;
      if (mover === undefined) {
        mesh.scale.setScalar(scale);
        castStillShadow(mesh);
      } else {
        castShadow(placeBy(moverMatrices[mover]!, mesh));
      }
      root.add(mesh);
    }
  }

  const reload = () => void loadLevel(file).then(show);
  const stop = onModelChanged(file, reload);
  if (piecesOfLevel(file, moving)) show();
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
