import { findAudio, resolveDataPath, type AudioFile, type AudioRules } from '@tidewake/schema/internal';
import { downloads } from '../models/download.ts';
import { onModelChanged } from '../models/load-model.ts';
import { reportOnce } from '../report-once.ts';

const SAMPLE_RATE = 48_000;

/** Undefined while a file loads, and null if it failed. */
const buffers = new Map<string, AudioBuffer | null | undefined>();

/** Null for silence, which is also what a name that the data lacks gets. */
export function fileNamed(audio: AudioRules, section: keyof AudioRules, name: string): AudioFile | null {
  const entry = findAudio(audio[section], name);
  if (entry === undefined) {
    const names = JSON.stringify(Object.keys(audio[section]));
    reportOnce(`"${name}" is not in audio.${section} in world.json, which has ${names}.`);
  }
  return entry ?? null;
}

/** Undefined while it loads, and null if it cannot be played. */
export const bufferOf = (file: string): AudioBuffer | null | undefined => buffers.get(file);

/** Loads every sound ahead, so that its first use is on time. One that failed in an earlier game is tried again. */
export function loadSounds({ sounds }: AudioRules): void {
  for (const name of Object.keys(sounds)) {
    const file = findAudio(sounds, name)?.file;
    if (file === undefined) continue;
    if (!buffers.has(file)) onModelChanged(file, () => void load(file));
    if (!buffers.has(file) || buffers.get(file) === null) void load(file);
  }
}

async function load(file: string): Promise<void> {
  buffers.set(file, undefined);
  try {
    const bytes = await (await downloads.get(resolveDataPath(file)!)).arrayBuffer();
    // An offline context needs no click, and any context can play its buffers.
    buffers.set(file, await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes));
  } catch (error) {
    buffers.set(file, null);
    reportOnce(`The sound ${file} cannot be played: ${String(error)}`);
  }
}
