import { burst, glowOf, type Burst } from '@tidewake/client-core/effects';
import { createItemModel, type ItemModel } from '@tidewake/client-core/hero';
import type { Item } from '@tidewake/schema';
import { Box3, Group, Vector3, type Object3D, type Vector4Like } from 'three';

/** A ring and an anchor are both shown this large. */
const SHOWN_UNITS = 0.95;
const HOVER_UNITS = 0.85;
const MOTE_EVERY_SECONDS = 0.18;
/** Lays a thing back, so that the follow view shows its face and not its top. */
const FOLLOW_TILT = 0.95;

const RARITY_COLOURS: Record<Item['rarity'], string> = {
  common: '#fffaf0',
  uncommon: '#8cf07a',
  rare: '#6fc4ff',
  epic: '#e08cff',
};

/** One piece of gear that hovers over the ground, in a halo and motes the colour of its rarity. */
export class GearDisplay {
  readonly glow: Vector4Like;
  private readonly root = new Group();
  private readonly model: ItemModel;
  private readonly mote: Burst;
  private moteSeconds = 0;

  constructor(parent: Object3D, item: Item) {
    this.model = createItemModel(item);
    this.glow = glowOf(RARITY_COLOURS[item.rarity]);
    this.mote = {
      colours: [RARITY_COLOURS[item.rarity]],
      count: 1,
      size: 0.1,
      speed: 0.5,
      rise: 0.6,
      gravity: -1.2,
      seconds: 1.2,
    };
    this.root.rotation.order = 'YZX';
    this.hide();
    parent.add(this.root);
    void this.model.ready.then(() => {
      const longest = Math.max(...new Box3().setFromObject(this.model.root).getSize(new Vector3()));
      const fitted = new Group().add(this.model.root);
      fitted.scale.setScalar(SHOWN_UNITS / (longest || 1));
      this.root.add(fitted);
    });
  }

  show(ground: Vector3, size: number, toViewer: number, fromAbove: boolean, nowSeconds: number): void {
    const { root } = this;
    root.visible = true;
    root.position.copy(ground).y += HOVER_UNITS + Math.sin(nowSeconds * 2.5) * 0.08;
    root.rotation.set(
      0,
      toViewer - Math.PI / 2 + Math.sin(nowSeconds * 1.5) * 0.45,
      fromAbove ? FOLLOW_TILT : 0,
    );
    root.scale.setScalar(size);
    if (nowSeconds - this.moteSeconds < MOTE_EVERY_SECONDS) return;
    this.moteSeconds = nowSeconds;
    burst(this.mote, ground);
  }

  hide(): void {
    this.root.visible = false;
  }

  dispose(): void {
    this.model.dispose();
    this.root.removeFromParent();
  }
}
