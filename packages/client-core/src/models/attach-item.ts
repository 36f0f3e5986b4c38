import type { ItemModelEntry } from '@tidewake/schema/internal';
import { Group, type Object3D } from 'three';
import { ModelCopy } from './copy.ts';
import { loadModel, onModelChanged } from './load-model.ts';
import { automaticScale, place } from './placement.ts';

const attached = new Set<AttachedModel>();

/** An item's model under a socket or any other parent. It appears when its file has loaded. */
export class AttachedModel {
  /** Rejects if the file cannot be loaded. */
  readonly ready: Promise<void>;
  private readonly holder = new Group();
  private readonly stopWatching: () => void;
  private shown?: { scene: Object3D; copy: ModelCopy };
  private opacity = 1;
  private flash = 0;

  constructor(
    parent: Object3D,
    readonly model: ItemModelEntry,
    private readonly onShown?: () => void,
  ) {
    this.holder.name = model.file;
    parent.add(this.holder);
    attached.add(this);
    this.stopWatching = onModelChanged(model.file, () => void this.show().catch(console.error));
    this.ready = this.show();
  }

  setLook(opacity: number, flash: number): void {
    this.opacity = opacity;
    this.flash = flash;
    this.shown?.copy.setLook(opacity, flash);
  }

  /** Takes up the model's present numbers. */
  fit(): void {
    place(this.holder, this.model);
    const { scale, socket } = this.model;
    if (this.shown) this.holder.scale.setScalar(scale ?? automaticScale(this.shown.scene, socket));
  }

  dispose(): void {
    attached.delete(this);
    this.stopWatching();
    this.shown?.copy.dispose();
    this.holder.removeFromParent();
  }

  private async show(): Promise<void> {
    const loading = loadModel(this.model.file);
    const { scene } = await loading;
    if (!attached.has(this)) return;
    // The file was saved again while it loaded.
    if (loading !== loadModel(this.model.file)) return this.show();
    this.shown?.copy.dispose();
    this.shown = { scene, copy: new ModelCopy(scene) };
    this.holder.add(this.shown.copy.root);
    this.setLook(this.opacity, this.flash);
    this.fit();
    this.onShown?.();
  }
}

/** `onShown` is called each time the model appears, which may be long after `ready` has rejected. */
export function attachItemModel(
  parent: Object3D,
  model: ItemModelEntry,
  onShown?: () => void,
): AttachedModel {
  return new AttachedModel(parent, model, onShown);
}

/** Gives a model new numbers, in place, and moves it on everyone who wears it. */
export function refitItemModel(
  model: ItemModelEntry,
  { offset, rotation, scale }: Omit<ItemModelEntry, 'file' | 'socket'>,
): void {
  Object.assign(model, { offset, rotation, scale });
  for (const each of attached) if (each.model === model) each.fit();
}
