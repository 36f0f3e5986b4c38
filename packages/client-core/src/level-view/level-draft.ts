import type { MapRules, PlacementEdit } from '@tidewake/schema/internal';
import { Draft } from '../dev/draft.ts';
import { isSame, mergeEdits } from '../dev/merge-edits.ts';

type List = PlacementEdit['list'];
export type Entry = Readonly<Record<string, unknown>>;

/** A prop or a marker of `world.json`. One that is new has an index past the end of its list. */
export interface Placement {
  list: List;
  index: number;
  entry: Entry;
}

/** An entry as the file had it, unless it is new, and as it is now, unless it is deleted. */
interface Edit {
  list: List;
  index: number;
  was?: Entry | undefined;
  now?: Entry | undefined;
}

type Lists = Record<List, readonly Entry[]>;
const LISTS = ['markers', 'props'] as const;

export const idOf = ({ list, index }: Pick<Placement, 'list' | 'index'>): string => `${list}.${index}`;

const isSamePlace = (a: Entry, b: Entry) =>
  ['type', 'at', 'file', 'x', 'z'].every((key) => isSame(a[key], b[key]));
const isSameName = (a: Entry, b: Entry) => a.name !== undefined && a.name === b.name && a.type === b.type;

const nextIndex = (list: List, lists: Lists, edits: readonly Edit[]) =>
  Math.max(lists[list].length, ...edits.filter((edit) => edit.list === list).map(({ index }) => index + 1));

/** Finds each edited entry again in a file whose lists may have changed. An edit to one that has gone is dropped. */
function carryOver(edits: readonly Edit[], lists: Lists): Edit[] {
  const kept: Edit[] = [];
  for (const { list, index, was, now } of edits) {
    const entries = lists[list];
    if (!was) {
      const isInFile = entries.some((entry) => isSameName(entry, now!) && isSamePlace(entry, now!));
      if (!isInFile) kept.push({ list, index: nextIndex(list, lists, kept), now });
      continue;
    }
    const taken = new Set(kept.filter((edit) => edit.list === list).map((edit) => edit.index));
    const free = [index, ...entries.keys()].filter((at) => entries[at] && !taken.has(at));
    const found = [isSame, isSameName, isSamePlace]
      .map((matches) => free.find((at) => matches(entries[at]!, was)))
      .find((at) => at !== undefined);
    if (found === undefined) continue;
    const inFile = entries[found]!;
    const merged = now && mergeEdits(was, now, inFile);
    if (!isSame(merged, inFile)) kept.push({ list, index: found, was: inFile, now: merged });
  }
  return kept;
}

/** The unsaved changes to one map's props and markers. Only they are stored, since a map may have very many. */
export class LevelDraft extends Draft<readonly Edit[]> {
  private readonly lists: Lists;

  constructor(mapId: string, { props, markers }: Pick<MapRules, List>) {
    const lists = { props, markers: markers.map((marker) => ({ ...marker })) };
    super(`map.${mapId}`, [], (_, edits) => carryOver(edits, lists));
    this.lists = lists;
  }

  /** What the file would hold after a save. */
  get placements(): Placement[] {
    const edits = new Map(this.value.map((edit) => [idOf(edit), edit]));
    return LISTS.flatMap((list) => {
      const loaded = this.lists[list].map((now, index) => edits.get(idOf({ list, index })) ?? { index, now });
      const added = this.value.filter((edit) => edit.list === list && !edit.was);
      return [...loaded, ...added].flatMap(({ index, now }) => (now ? { list, index, entry: now } : []));
    });
  }

  addMarker(entry: Entry): Placement {
    const added = { list: 'markers', index: nextIndex('markers', this.lists, this.value), entry } as const;
    this.put(added, entry);
    return added;
  }

  /** Sets some keys, and removes those that are undefined. */
  edit(placement: Placement, values: Entry): void {
    this.put(placement, { ...placement.entry, ...values });
  }

  remove(placement: Placement): void {
    this.put(placement, undefined);
  }

  /** What to send to the server. */
  toEdits(): PlacementEdit[] {
    const ends = { props: this.lists.props.length, markers: this.lists.markers.length };
    return this.value.map(({ list, index, was, now }) => {
      if (!now) return { list, index, values: null };
      const changed = Object.keys({ ...was, ...now }).filter((key) => !isSame(was?.[key], now[key]));
      const values = Object.fromEntries(changed.map((key) => [key, now[key] ?? null]));
      return { list, index: was ? index : ends[list]++, values };
    });
  }

  private put({ list, index }: Placement, now: Entry | undefined): void {
    const was = this.lists[list][index];
    const others = this.value.filter((edit) => edit.list !== list || edit.index !== index);
    const edits = isSame(was, now) ? others : [...others, { list, index, was, now }];
    this.change(edits.toSorted((a, b) => a.list.localeCompare(b.list) || a.index - b.index));
  }
}
