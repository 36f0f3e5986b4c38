import { floorUnder } from '@tidewake/sim';
import { Group, Sphere, Vector3, type Frustum } from 'three';
import type { EngineGame } from '../game/game.ts';
import { FigureHolder } from '../hero/index.ts';
import { modelsOf, type PlacedModel } from './shown-model.ts';

/** How far a pose may reach, as a multiple of the reach at rest. */
const POSE_REACH = 2;
/** A blob shadow's radius, as a share of the model's width. */
const BLOB_SHARE = 0.45;

const [bounds, size, place] = [new Sphere(), new Vector3(), new Vector3()];

/** Draws what features have asked for with `showModel`, and ends each model with its map or with the game. */
export function drawShownModels(game: EngineGame) {
  const { connection, stage, camera } = game;
  const models = modelsOf(game);
  const holders = new WeakMap<PlacedModel, FigureHolder>();
  /** Holds those that are in sight in this frame. */
  const group = new Group();
  stage.scene.add(group);

  connection.onMap((id) => {
    for (const model of models) if (model.options.map === undefined && model.map !== id) model.dispose();
  });

  function draw(model: PlacedModel, frustum: Frustum): void {
    const { loaded, at, root, opacity, flash } = model;
    if (!loaded || model.map !== connection.island.id || !(opacity > 0)) return;
    const { box, clips, isSkinned, copy } = loaded;
    box.getSize(size);
    const { height } = model.options;
    const scale = model.scale * (height === undefined || size.y === 0 ? 1 : height / size.y);
    box.getBoundingSphere(bounds);
    bounds.set(place.copy(at), POSE_REACH * scale * (bounds.center.length() + bounds.radius));
    // A clip that moves whole nodes, as a lift's does, can take them anywhere.
    const staysInBounds = isSkinned || !clips;
    if (staysInBounds && !frustum.intersectsSphere(bounds)) return;

    if (!holders.has(model)) holders.set(model, new FigureHolder(root));
    const holder = holders.get(model)!;
    const { view } = camera.rig;
    camera.rig.snapToArtGrid(at, place);
    // A figure leans back in the follow view, as the heroes beside it do. A thing keeps its shape, as props do.
    holder.place(place, isSkinned && view.kind === 'orthographic' ? view.shear : undefined);
    // A glTF faces +Z, and yaw 0 faces +X.
    root.rotation.y = model.yaw + Math.PI / 2;
    root.scale.setScalar(scale);
    model.animate();
    copy.setLook(opacity, flash);
    group.add(holder);
    stage.figures.add(holder, opacity, flash);
    const floor = floorUnder(connection.island, at);
    // A figure is measured with its arms out and its weapons in hand, so its height is the better guide.
    const width = isSkinned ? size.y / 2 : Math.min(size.x, size.z);
    const radius = BLOB_SHARE * scale * width * opacity;
    stage.shadows.addUnderCaster(at.x, floor, at.z, radius, at.y - floor);
  }

  return {
    update(dtSeconds: number): void {
      group.clear();
      if (models.size === 0) return;
      const frustum = stage.frustumOf(camera.rig);
      for (const model of models) {
        model.unplayedSeconds += dtSeconds;
        draw(model, frustum);
      }
    },
    dispose(): void {
      for (const model of models) model.dispose();
      group.removeFromParent();
    },
  };
}
