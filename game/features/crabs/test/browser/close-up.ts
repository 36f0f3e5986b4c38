import { Batch, bakeSolid, solidMaterial } from '@tidewake/client-core/effects';
import { Group, Matrix4, type Material } from 'three';
import { portrait } from '../../../../../e2e/src/sheets/studio.ts';
import { crabMaterial } from '../../client/crab-material.ts';
import { crabBody } from '../../client/shapes.ts';

/** `portrait` looks from this many spans away. */
const SPANS_AWAY = 2.26;

function pixelsOfShell(material: Material, units: number): number {
  const shell = new Group();
  const batch = new Batch(shell, bakeSolid(crabBody()), material, 1);
  batch.add(new Matrix4());
  batch.flush();
  const picture = portrait(shell, { width: 64, height: 64 }, units / SPANS_AWAY, 0);
  const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!;
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, picture.width, picture.height);
  return data.filter((byte, index) => index % 4 === 3 && byte > 0).length;
}

/** How much of a crab's shell is drawn from this far away. */
export const shareDrawnFrom = (units: number): number =>
  pixelsOfShell(crabMaterial, units) / pixelsOfShell(solidMaterial, units);
