import { type ReadonlySignal, signal, type Signal } from '@preact/signals';
import type { Item } from '@tidewake/schema';
import {
  AmbientLight,
  DirectionalLight,
  Group,
  PerspectiveCamera,
  Scene,
  Vector3,
  type WebGLRenderer,
} from 'three';
import { createItemModel, type ItemModel } from '../hero/index.ts';
import { onModelChanged } from '../models/index.ts';
import { createPortraitPass, fitEye, type Framing, posedPoints } from '../paperdoll/index.ts';

const ICON_PIXELS = 128;
const ICONS_PER_FRAME = 4;
/** With no least distance, the fit closes in on a ring as it backs off from a gaff. */
const FRAMING: Framing = { eye: new Vector3(0, 0, -Infinity), fovYDegrees: 20, fillFrac: 0.86 };

type Picture = HTMLCanvasElement | undefined;

export type Icons = ReturnType<typeof createIcons>;

/** Draws each item's icon from its own mesh, once, when it is first asked for. */
export function createIcons(renderer: WebGLRenderer) {
  const pass = createPortraitPass(renderer);
  const camera = new PerspectiveCamera(FRAMING.fovYDegrees, 1, 0.01, 100);
  const light = new DirectionalLight(0xffffff, 2);
  light.position.set(-1, 2, 2);
  const stand = new Group();
  stand.rotation.set(0.3, -Math.PI / 2 + 0.45, 0);
  const scene = new Scene().add(light, new AmbientLight(0xffffff, 1.5));

  const pictures = new Map<Item, Signal<Picture>>();
  const models = new Map<Item, ItemModel>();
  const toDraw = new Map<Item, ItemModel>();

  function start(item: Item) {
    drop(item);
    const model = createItemModel(item);
    models.set(item, model);
    void model.ready.then(() => toDraw.set(item, model));
  }

  function drop(item: Item) {
    models.get(item)?.dispose();
    models.delete(item);
    toDraw.delete(item);
  }

  function draw(item: Item, model: ItemModel): boolean {
    scene.add(stand.add(model.root));
    const points = posedPoints(stand);
    const picture = document.createElement('canvas');
    if (points.length > 0) camera.position.copy(fitEye(points, 0, 1, FRAMING));
    const drawn = pass.draw(scene, camera, picture, ICON_PIXELS, ICON_PIXELS);
    stand.remove(model.root);
    if (drawn) pictures.get(item)!.value = picture;
    return drawn;
  }

  // A reset of the graphics card empties 2D canvases too.
  const redrawAll = () => pictures.forEach((_, item) => start(item));
  renderer.domElement.addEventListener('webglcontextrestored', redrawAll);
  const stops = [() => renderer.domElement.removeEventListener('webglcontextrestored', redrawAll)];

  return {
    /** Empty until the icon is drawn, which for a glTF item is after its file has arrived. */
    of(item: Item): ReadonlySignal<Picture> {
      if (!pictures.has(item)) {
        pictures.set(item, signal());
        start(item);
        if (item.model) stops.push(onModelChanged(item.model.file, () => start(item)));
      }
      return pictures.get(item)!;
    },
    /** Call once a frame while icons are on show, before the world is drawn. */
    update() {
      for (const [item, model] of [...toDraw].slice(0, ICONS_PER_FRAME)) {
        if (!draw(item, model)) return;
        drop(item);
      }
    },
    dispose() {
      for (const stop of stops) stop();
      for (const model of models.values()) model.dispose();
      pass.dispose();
    },
  };
}
