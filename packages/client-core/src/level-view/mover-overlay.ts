import type { CameraRig } from '@tidewake/camera-core';
import { TICK_HZ } from '@tidewake/schema';
import type { Mover } from '@tidewake/sim/internal';
import { Group, Vector3, type Vector3Like } from 'three';
import { pinToWorld } from '../effects/screen.ts';
import { placeBy } from '../movers/place-by.ts';
import { disposeMeshes, type EngineTerrain } from '../terrain/terrain.ts';
import { middleOf, pathOf } from './mover-path.ts';
import { drawLines, drawMoverSolids } from './overlay.ts';
import { rounded } from './placed-objects.ts';

/** The names of movers that are farther than this from the hero would be a heap of text. */
const LABEL_UNITS = 30;

const at = new Vector3();

/** Shows a map's movers: what is solid of each, the way that it goes, and its name. */
export class MoverOverlay {
  readonly root = new Group();
  private readonly layer = Object.assign(document.createElement('div'), { className: 'mover-labels' });
  private readonly labels: { mover: Mover; middle: Vector3; element: HTMLElement }[];

  constructor(
    private readonly terrain: EngineTerrain,
    canvas: HTMLElement,
  ) {
    const frameOf = ({ index }: Mover) => placeBy(terrain.moverMatrices[index]!, new Group());
    this.labels = terrain.island.movers.map((mover) => {
      const path = drawLines(pathOf(mover), 'mover');
      this.root.add(
        frameOf(mover).add(drawMoverSolids(mover)),
        mover.parent ? frameOf(mover.parent).add(path) : path,
      );
      return {
        mover,
        middle: middleOf(mover),
        element: this.layer.appendChild(document.createElement('span')),
      };
    });
    canvas.after(this.layer);
  }

  /** Where a mover's middle is drawn. The same object always. */
  placeOf({ index }: Mover): Vector3 {
    return at.copy(this.labels[index]!.middle).applyMatrix4(this.terrain.moverMatrices[index]!);
  }

  update(rig: CameraRig, hero: Vector3Like, isOn: (name: string) => boolean): void {
    for (const { mover, element } of this.labels) {
      const place = this.placeOf(mover);
      element.hidden = place.distanceTo(hero) > LABEL_UNITS;
      if (element.hidden) continue;
      const how =
        mover.switch === undefined
          ? `${rounded(mover.durationTicks / TICK_HZ)} s loop`
          : `${mover.switch} is ${isOn(mover.switch) ? 'on' : 'off'}`;
      const label = `${mover.name}: ${how}`;
      if (element.textContent !== label) element.textContent = label;
      pinToWorld(element, rig, place);
    }
  }

  dispose(): void {
    disposeMeshes(this.root);
    this.layer.remove();
  }
}
