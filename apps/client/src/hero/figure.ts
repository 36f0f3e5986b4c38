import type { Appearance, Item, ItemsFile, SocketName } from '@tidewake/schema';
import { resolveOutfit } from '@tidewake/sim';
import { Group, MathUtils, type Object3D } from 'three';
import { BuiltInBody } from './built-in-body.ts';
import { Acting, FLINCH_SECONDS, type Motion } from './motion/motion.ts';

const FLASH_SECONDS = 0.14;

/** A hero to look at: the same in the world, in the picker and on the paperdoll. */
export class Figure {
  /** Faces +X, with the feet at the origin. Its position and rotation are the caller's. */
  readonly root = new Group();
  /** Settles when every model of the latest appearance has loaded, or failed to. */
  ready = Promise.resolve();
  opacity = 1;
  private readonly squash = new Group();
  private readonly acting = new Acting();
  private readonly items: ReadonlyMap<string, Item>;
  private body?: BuiltInBody;

  constructor(
    appearance: Appearance,
    file: ItemsFile,
    private readonly idleSeconds: number,
  ) {
    this.items = new Map(file.items.map((item) => [item.id, item]));
    this.squash.rotation.y = Math.PI / 2;
    this.root.add(this.squash);
    this.dress(appearance);
  }

  dress(appearance: Appearance): void {
    const outfit = resolveOutfit(appearance, this.items);
    if (this.body?.build !== outfit.base.build) {
      this.body?.dispose();
      this.body = new BuiltInBody(outfit.base.build, this.idleSeconds);
      this.squash.add(this.body.root);
    }
    this.body.wear(outfit);
    this.body.animate(this.acting, 0);
    this.setOpacity(this.opacity);
  }

  animate(motion: Readonly<Motion>, dtSeconds: number): void {
    this.acting.step(motion, dtSeconds);
    this.body?.animate(this.acting, dtSeconds);
    const squashed = 0.16 * (1 - MathUtils.smoothstep(this.acting.hitSeconds, 0, FLINCH_SECONDS));
    this.squash.scale.set(1 + squashed, 1 - squashed, 1 + squashed);
    this.setOpacity(this.opacity);
  }

  setOpacity(opacity: number): void {
    this.opacity = opacity;
    this.squash.visible = opacity > 0;
    this.body?.setLook(
      opacity,
      0.85 * (1 - MathUtils.smoothstep(this.acting.hitSeconds, FLASH_SECONDS / 2, FLASH_SECONDS)),
    );
  }

  socket(name: SocketName): Object3D {
    return this.body!.socket(name);
  }

  dispose(): void {
    this.body?.dispose();
    this.root.removeFromParent();
  }
}

/** `idleSeconds` starts the idle animation part-way through. */
export function createFigure(appearance: Appearance, items: ItemsFile, idleSeconds = 0): Figure {
  return new Figure(appearance, items, idleSeconds);
}
