import { effect, signal } from '@preact/signals';
import type { Item } from '@tidewake/schema';
import type { ItemModelEntry } from '@tidewake/schema/internal';
import { Draft } from '../dev/draft.ts';
import { refitItemModel } from '../models/index.ts';

export type ModelItem = Item & { model: ItemModelEntry };
export type Fit = Pick<ItemModelEntry, 'offset' | 'rotation' | 'scale'>;

const isWornModel = (item: Item): item is ModelItem => item.model !== undefined && item.slots.length > 0;
const unlessZero = (triple: Fit['offset']) => (triple?.some((value) => value !== 0) ? triple : undefined);

/** A model's numbers as they are written: those that change nothing are left out. */
function fitOf({ offset, rotation, scale }: Fit): Fit {
  return { offset: unlessZero(offset), rotation: unlessZero(rotation), scale };
}

const listSources = (items: readonly ModelItem[]) =>
  JSON.stringify(items.map(({ id, model }) => [id, model.file, model.socket]));

/** Where each item's model sits on this page, on the doll and on every hero, and where `items.json` has it. */
export class Fits {
  readonly items: readonly ModelItem[];
  /** The item on the doll, which stays chosen while the view is closed. */
  readonly chosen = signal<ModelItem>();
  private readonly drafts: ReadonlyMap<string, Draft<Fit>>;

  constructor(items: readonly Item[]) {
    this.items = items.filter(isWornModel);
    this.drafts = new Map(this.items.map(({ id, model }) => [id, new Draft(`fit.${id}`, fitOf(model))]));
    this.chosen.value = this.items.find((item) => !this.isSaved(item)) ?? this.items[0];
    for (const item of this.items) effect(() => refitItemModel(item.model, fitOf(this.draftOf(item).value)));
  }

  draftOf({ id }: ModelItem): Draft<Fit> {
    return this.drafts.get(id)!;
  }

  isSaved(item: ModelItem): boolean {
    return this.draftOf(item).isSaved;
  }

  change(item: ModelItem, changes: Fit): void {
    const draft = this.draftOf(item);
    draft.set(fitOf({ ...draft.value, ...changes }));
  }

  /** Takes up the numbers that changed in the file. Returns false if more than numbers changed. */
  follow(itemsInFile: readonly Item[]): boolean {
    const inFile = itemsInFile.filter(isWornModel);
    if (listSources(inFile) !== listSources(this.items)) return false;
    for (const item of inFile) this.draftOf(item).follow(fitOf(item.model));
    return true;
  }
}
