import { readFile } from 'node:fs/promises';
import type { English } from '@tidewake/schema';
import { keyOf, offeredBodies, type GameData } from '@tidewake/schema/internal';
import { isSection } from '../overlay.ts';

/** A text that the build has found in the source. */
export interface SourceText {
  english: English;
  /** The part of the engine that shows it, if that is one which a game can be without. */
  part?: 'picker' | 'bag' | undefined;
}

export interface TextsOfGame {
  /** What this game can show, by key. */
  shown: ReadonlyMap<string, English>;
  /** The keys of those, and of the texts in the parts that it has switched off. */
  known: ReadonlySet<string>;
}

const WORDED_KEYS = ['name', 'title', 'description', 'label'];
/** A name in these is an id, or belongs to a model's file. */
const UNWORDED_SECTIONS = ['markers', 'props', 'model', 'clips', 'sockets', 'audio'];

function wordsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(wordsIn);
  if (!isSection(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (typeof inner === 'string') return WORDED_KEYS.includes(key) ? [inner] : [];
    return UNWORDED_SECTIONS.includes(key) ? [] : wordsIn(inner);
  });
}

/** The texts in a game's code and its data files. Undefined if the build has not listed the former. */
export async function listTextsOfGame(
  listFile: string,
  { world, items }: GameData,
): Promise<TextsOfGame | undefined> {
  const list = await readFile(listFile, 'utf8').catch(() => undefined);
  if (!list) return undefined;
  const inSource = JSON.parse(list) as SourceText[];
  const has = { picker: world.entry === 'picker', bag: items.items.length > 0 };
  const shown = [
    ...wordsIn([items.items, offeredBodies(items), world]),
    ...inSource.filter(({ part }) => !part || has[part]).map(({ english }) => english),
  ];
  return {
    shown: new Map(shown.map((english) => [keyOf(english), english])),
    known: new Set([...shown, ...wordsIn(items), ...inSource.map(({ english }) => english)].map(keyOf)),
  };
}
