import type { Item } from '@tidewake/schema';
import {
  BASE_BODIES,
  defaultBody,
  isKnownBody,
  isOffered,
  type Appearance,
  type ItemsFile,
  type SocketName,
} from '@tidewake/schema/internal';
import { itemTable, resolveOutfit, type Outfit } from '@tidewake/sim/internal';
import { Group, MathUtils, type Object3D } from 'three';
import { AnimationState, FLINCH_SECONDS, type Activity } from '../activity/activity.ts';
import type { FigureBody } from '../activity/figure-body.ts';
import { createModelBody, type ModelBody } from '../models/index.ts';
import { packTint } from '../stage/hero-look.ts';
import { Attachments } from './attachments.ts';
import { BuiltInBody } from './built-in-body.ts';
import { regionsOf } from './shapes/index.ts';

const { smoothstep } = MathUtils;

const FLASH_SECONDS = 0.14;
const FLASH_STRENGTH = 0.85;
const SQUASH_FRAC = 0.16;
const LEAST_REACH_UNITS = 3.2;
const REACH_IN_HEIGHTS = 1.9;

/** A hero to look at: the same in the world, in the picker and on the paperdoll. */
export class Figure {
  /** Faces +X, with the feet at the origin. Its position and rotation are the caller's. */
  readonly root = new Group();
  /** Resolves when every model of the latest appearance has loaded, or failed to. */
  ready = Promise.resolve();
  opacity = 1;
  /** How white a hit has made it, from 0 to 1. */
  flash = 0;
  private readonly squash = new Group();
  private readonly animationState = new AnimationState();
  private readonly items: ReadonlyMap<string, Item>;
  private body!: FigureBody;
  private attachments!: Attachments;
  /** The glTF body that the appearance names. Until it has loaded, a built-in one stands in if the game offers that. */
  private model?: ModelBody;
  private outfit?: Outfit;
  private tint = 0;

  constructor(
    appearance: Appearance,
    private readonly file: ItemsFile,
    private readonly idleSeconds: number,
  ) {
    this.items = itemTable(file.items);
    this.squash.rotation.y = Math.PI / 2;
    this.root.add(this.squash);
    this.dress(appearance);
  }

  dress({ body, worn, tint }: Appearance): void {
    const { file } = this;
    const base = isKnownBody(file, body.base) ? body.base : defaultBody(file).base;
    const entry = file.bodies?.find(({ id }) => id === base);
    const builtIn = entry ? BASE_BODIES.find(({ id }) => isOffered(file, id))?.id : base;
    const outfit = resolveOutfit({ body: { ...body, base: builtIn ?? base }, worn }, this.items, regionsOf);
    this.outfit = outfit;
    this.tint = packTint(tint);
    if (entry !== this.model?.entry) {
      if (this.model !== this.body) this.model?.dispose();
      this.model = entry && createModelBody(entry, this.idleSeconds, { wearsGear: true });
    }

    const { model } = this;
    const shown = model && (model === this.body || !builtIn) ? model : this.builtInBodyFor(outfit);
    const dressed = (this.ready = this.show(shown, outfit));
    if (!model) return;
    this.ready = model.ready.then(() => {
      if (outfit !== this.outfit) return undefined;
      if (model !== shown) return this.show(model, outfit);
      this.pose();
      return dressed;
    }, console.error);
  }

  animate(activity: Readonly<Activity>, dtSeconds: number): void {
    const { model, outfit } = this;
    // One whose first download failed arrives after `ready`.
    if (outfit && model?.isLoaded && model !== this.body) void this.show(model, outfit);
    this.animationState.step(activity, dtSeconds);
    this.body.animate(this.animationState, dtSeconds);
    const squashed = SQUASH_FRAC * (1 - smoothstep(this.animationState.hitSeconds, 0, FLINCH_SECONDS));
    this.squash.scale.set(1 + squashed, 1 - squashed, 1 + squashed);
    this.showLook();
  }

  /** In place of `animate`, while it is out of sight: a swing or a hit that it misses is not played later. */
  passTime(activity: Readonly<Activity>, dtSeconds: number): void {
    this.animationState.step(activity, dtSeconds);
  }

  /** How far from its feet any pose with any weapon can reach. */
  get reach(): number {
    return Math.max(LEAST_REACH_UNITS, REACH_IN_HEIGHTS * (this.model?.entry.height ?? 0));
  }

  setOpacity(opacity: number): void {
    if (opacity === this.opacity) return;
    this.opacity = opacity;
    this.squash.visible = opacity > 0;
    this.showLook();
  }

  /** Visits all that it shows of its body and gear, even while it has faded out altogether. */
  traverseParts(visit: (node: Object3D) => void): void {
    this.body.root.traverseVisible(visit);
  }

  /** Ask again after `dress` and after `ready`, since either can change the body. */
  socket(name: SocketName): Object3D {
    return this.body.socket(name);
  }

  dispose(): void {
    this.outfit = undefined;
    this.attachments.dispose();
    this.body.dispose();
    if (this.model !== this.body) this.model?.dispose();
    this.root.removeFromParent();
  }

  private builtInBodyFor(outfit: Outfit): BuiltInBody {
    const { build } = outfit.base;
    const body =
      this.body instanceof BuiltInBody && this.body.build === build
        ? this.body
        : new BuiltInBody(build, this.idleSeconds);
    body.wear(outfit);
    return body;
  }

  private show(body: FigureBody, outfit: Outfit): Promise<void> {
    if (body !== this.body) {
      this.attachments?.dispose();
      this.body?.dispose();
      this.body = body;
      this.attachments = new Attachments(body);
      this.squash.add(body.root);
    }
    const loaded = this.attachments.wear(outfit);
    this.pose();
    return loaded;
  }

  private pose(): void {
    this.body.animate(this.animationState, 0);
    this.showLook();
  }

  private showLook(): void {
    this.flash =
      FLASH_STRENGTH * (1 - smoothstep(this.animationState.hitSeconds, FLASH_SECONDS / 2, FLASH_SECONDS));
    this.body.setLook(this.opacity, this.flash, this.tint);
    this.attachments.setLook(this.opacity, this.flash);
  }
}

/** `idleSeconds` starts the idle animation part-way through. */
export function createFigure(appearance: Appearance, items: ItemsFile, idleSeconds = 0): Figure {
  return new Figure(appearance, items, idleSeconds);
}
