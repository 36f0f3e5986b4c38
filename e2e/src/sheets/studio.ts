import { CameraRig, parseCameraConfig, type Viewport } from '@tidewake/camera-core';
import { FigureHolder } from '@tidewake/client-core/hero';
import { ViewCamera } from '@tidewake/client-core/internal';
import {
  AmbientLight,
  DirectionalLight,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
  type Object3D,
} from 'three';
import { Lights } from '../../../packages/client-core/src/stage/lights.ts';

const ORIGIN = { x: 0, y: 0, z: 0 };
const LABEL_PX = 16;

export const renderer = new WebGLRenderer({ alpha: true });

/** A picture and its caption. `draw` returns a canvas that is only good until the next one is drawn. */
export interface Cell {
  label: string;
  draw(): HTMLCanvasElement;
}

/** A close view from +X under the paperdoll's light, of a span this tall about this height. */
export function portrait(subject: Object3D, { width, height }: Viewport, spanY: number, centreY: number) {
  const light = new DirectionalLight('#ffffff', 2);
  light.position.set(1.9, -0.65, 0.3);
  const camera = new PerspectiveCamera(25, width / height, 0.1, 50);
  camera.position.set(spanY * 2.26, centreY + spanY * 0.15, 0);
  camera.lookAt(0, centreY, 0);
  renderer.setSize(width * 2, height * 2, false);
  renderer.render(new Scene().add(subject, light, new AmbientLight('#ffffff', 0.35)), camera);
  return renderer.domElement;
}

/** Leans a figure at the origin as the follow view does. */
export function onStand(figure: Object3D): FigureHolder {
  const stand = new FigureHolder(figure);
  stand.place(ORIGIN, 0.6);
  return stand;
}

/** The follow view of what stands at the origin, in art pixels. */
export function fromAbove(subject: Object3D, viewport: Viewport) {
  const rig = new CameraRig({ config: parseCameraConfig({}).config, viewport, mode: 'follow' });
  rig.snap({ position: { x: 0, y: 0, z: -0.55 }, velocity: ORIGIN, yaw: 0, aim: ORIGIN, grounded: true });
  renderer.setSize(viewport.width, viewport.height, false);
  renderer.render(new Scene().add(subject, new Lights()), new ViewCamera().match(rig.view, viewport));
  return renderer.domElement;
}

interface Layout {
  cell: Viewport;
  columns: number;
  ground: string;
  filter?: string;
}

/** Lays cells out in a grid, and returns it as a PNG data URL. */
export function sheet(cells: Cell[], { cell, columns, ground, filter = 'none' }: Layout): string {
  const canvas = document.createElement('canvas');
  canvas.width = cell.width * columns;
  canvas.height = (cell.height + LABEL_PX) * Math.ceil(cells.length / columns);
  const context = canvas.getContext('2d')!;
  context.fillStyle = ground;
  context.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, { fillStyle: '#16303f', font: '12px sans-serif', textAlign: 'center', filter });
  cells.forEach((each, index) => {
    const x = (index % columns) * cell.width;
    const y = Math.floor(index / columns) * (cell.height + LABEL_PX);
    const picture = each.draw();
    context.imageSmoothingEnabled = picture.width > cell.width;
    context.drawImage(picture, x, y, cell.width, cell.height);
    context.fillText(each.label, x + cell.width / 2, y + cell.height + 11);
  });
  return canvas.toDataURL();
}
