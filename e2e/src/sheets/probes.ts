import { IDLE_ACTIVITY } from '@tidewake/client-core/hero';
import { DRAW_ORDER } from '@tidewake/client-core/stage';
import { BoxGeometry, Group, Mesh, MeshBasicMaterial } from 'three';
import { Silhouette } from '../../../packages/client-core/src/crowd/silhouette.ts';
import { BODIES, ITEMS, OUTFITS, dressed } from './cast.ts';
import { fromAbove, onStand, portrait, renderer } from './studio.ts';

export { BODIES, dressed, IDLE_ACTIVITY, ITEMS, OUTFITS, renderer };

const ART = { width: 96, height: 96 };

export interface Pixel {
  x: number;
  y: number;
  rgb: [number, number, number];
}

/** The pixels that something was drawn on. */
function drawn(picture: HTMLCanvasElement): Pixel[] {
  const { width, height } = picture;
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  return Array.from({ length: width * height }, (_, index) => index)
    .filter((index) => data[index * 4 + 3])
    .map((index) => ({
      x: index % width,
      y: Math.floor(index / width),
      rgb: [data[index * 4]!, data[index * 4 + 1]!, data[index * 4 + 2]!],
    }));
}

type Figure = ReturnType<typeof dressed>;

export const seenFromAbove = (...figures: Figure[]) =>
  drawn(fromAbove(new Group().add(...figures.map(({ root }) => onStand(root))), ART));

export const seenInPerspective = ({ root }: Figure) =>
  drawn(portrait(root, { width: 60, height: 100 }, 2.4, 1));

/** A figure with its silhouette, under a black roof if `hidden`. */
export function seenWithSilhouette({ root }: Figure, hidden: boolean): Pixel[] {
  const stand = onStand(root);
  const silhouette = new Silhouette(stand);
  silhouette.update();
  const roof = new Mesh(new BoxGeometry(20, 0.1, 20), new MeshBasicMaterial({ color: 0 }));
  Object.assign(roof, { visible: hidden, renderOrder: DRAW_ORDER.scenery }).position.y = 4;
  return drawn(fromAbove(new Group().add(roof, stand, silhouette), ART));
}
