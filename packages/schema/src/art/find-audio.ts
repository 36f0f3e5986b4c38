// Apart from the format in audio.ts, which the page has no use for.
import type { AudioFile, AudioRules } from './audio.ts';

/** Null for a name that the data silences, and undefined for one that it lacks. */
export function findAudio(entries: AudioRules['sounds'], name: string): AudioFile | null | undefined {
  const entry = Object.hasOwn(entries, name) ? entries[name] : undefined;
  return typeof entry === 'string' ? { file: entry, volume: 1 } : entry;
}
