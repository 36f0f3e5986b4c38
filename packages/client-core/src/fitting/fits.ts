import { signal } from '@preact/signals';
import type { Item, ItemModelEntry } from '@tidewake/schema';
import { refitItemModel } from '../models/index.ts';

export type ModelItem = Item & { model: ItemModelEntry };
export type Fit = Pick<ItemModelEntry, 'offset' | 'rotation' | 'scale'>;

const hasModel = (item: Item): item is ModelItem => item.model !== undefined;
const unlessZero = (triple: Fit['offset']) => (triple?.some((value) => value !== 0) ? triple : undefined);

/** A model's numbers as they are written: those that change nothing are left out. */
function fitOf({ offset, rotation, scale }: Fit): Fit {
  return { offset: unlessZero(offset), rotation: unlessZero(rotation), scale };
}

const isSame = (a: Fit, b: Fit) => JSON.stringify(fitOf(a)) === JSON.stringify(fitOf(b));
const listSources = (items: readonly ModelItem[]) =>
  JSON.stringify(items.map(({ id, model }) => [id, model.file, model.socket]));

/** Where each item's model sits on this page, and where `items.json` has it. */
export class Fits {
  readonly items: readonly ModelItem[];
  /** The item on the doll, which stays chosen while the view is closed. */
  readonly chosen = signal<ModelItem>();
  private readonly shown = signal<Record<string, Fit>>({});
  private readonly saved = signal<Record<string, Fit>>({});

  constructor(items: readonly Item[]) {
    this.items = items.filter(hasModel);
    this.chosen.value = this.items[0];
    this.shown.value = this.saved.value = Object.fromEntries(
      this.items.map(({ id, model }) => [id, fitOf(model)]),
    );
  }

  of({ id }: ModelItem): Fit {
    return this.shown.value[id]!;
  }

  isSaved(item: ModelItem): boolean {
    return isSame(this.of(item), this.saved.value[item.id]!);
  }

  /** Moves the model on the doll, and on every hero that this page shows. */
  change(item: ModelItem, changes: Fit): void {
    const fit = fitOf({ ...this.of(item), ...changes });
    refitItemModel(item.model, fit);
    this.shown.value = { ...this.shown.value, [item.id]: fit };
  }

  revert(item: ModelItem): void {
    this.change(item, this.saved.value[item.id]!);
  }

  markSaved({ id }: ModelItem, fit: Fit): void {
    this.saved.value = { ...this.saved.value, [id]: fit };
  }

  /**
   * Takes up the numbers that changed in the file, and leaves unsaved work on other items alone.
   * Returns false if more than numbers changed.
   */
  follow(itemsInFile: readonly Item[]): boolean {
    const inFile = itemsInFile.filter(hasModel);
    if (listSources(inFile) !== listSources(this.items)) return false;
    this.items.forEach((item, index) => {
      const fit = fitOf(inFile[index]!.model);
      if (isSame(fit, this.saved.value[item.id]!)) return;
      this.markSaved(item, fit);
      this.revert(item);
    });
    return true;
  }
}
