import { findAudio, type AudioFile, type AudioRules } from '@tidewake/schema/internal';
import { reportOnce } from '../report-once.ts';
import { bufferOf, fileNamed } from './audio-files.ts';
import type { Listener } from './placing.ts';
import { Playback, type PlayingSound, type SoundOptions } from './playback.ts';
import { liveSpeaker } from './speaker.ts';
import type { Sound } from './synth.ts';

/** Of more than this, the loudest are heard. */
const MOST_AT_ONCE = 32;
const FAINTEST = 0.02;
/** The same sound twice within this long would only be one loud one. */
const REPEAT_MS = 50;
/** A sound that has waited this long for its file would seem to belong to something else. */
const LATEST_MS = 300;

/** What the mixer needs of the game that is running. */
export interface Hearing {
  audio: AudioRules;
  mapIds: readonly string[];
  listener(): Listener;
}

const names = new WeakMap<Sound, string>();
const playbacks = new Set<Playback>();
/** Undefined between games, and while the features' `setup` runs. Loops wait for it. */
let hearing: Hearing | undefined;

/**
 * Gives a synthesised sound a name, such as `combat.swing`, by which `world.json` can replace or silence it. List the
 * part after the dot under `sounds` in the feature's `shared.ts`.
 */
export function defineSound(name: string, sound: Sound): Sound {
  const named = [...sound];
  names.set(named, name);
  return named;
}

/** Whether `world.json` replaces or silences this sound. For one made of your own audio nodes. Ask in `update`. */
export function isSoundReplaced(name: string): boolean {
  return hearing !== undefined && findAudio(hearing.audio.sounds, name) !== undefined;
}

/**
 * Plays a synthesised sound, or one of `audio.sounds` in `world.json` by its name. A number in place of the options is
 * the loudness. A sound is dropped while muted, before the first click or key, or within 0.05 s of the same sound. A
 * loop is never dropped: it starts when it can be heard.
 */
export function playSound(sound: Sound | string, options: SoundOptions | number = {}): PlayingSound {
  const given = typeof options === 'number' ? { loudness: options } : options;
  const playback = new Playback(sound, given, hearing?.listener().map);
  if (hearing) checkMap(playback, hearing);
  if (playback.options.loop) playbacks.add(playback);
  else if (hearing) playOnce(playback, hearing);
  return playback;
}

function checkMap({ options: { map } }: Playback, { mapIds }: Hearing): void {
  if (map !== undefined && !mapIds.includes(map))
    reportOnce(`A sound is on the map "${map}", which world.json does not have.`);
}

function playOnce(playback: Playback, { audio, listener }: Hearing): void {
  playback.listen(listener());
  const isRepeat = [...playbacks].some(
    ({ sound, askedAtMs }) => sound === playback.sound && playback.askedAtMs - askedAtMs < REPEAT_MS,
  );
  const isSilent = fileOf(playback.sound, audio) === null || playback.level < FAINTEST;
  if (isSilent || isRepeat || !liveSpeaker()) return;
  const hasRoom = [...playbacks].filter(({ isSounding }) => isSounding).length < MOST_AT_ONCE;
  playbacks.add(playback);
  // Otherwise the next frame weighs it against the others.
  if (hasRoom) advance(playback, audio);
}

/** Null for silence, and undefined for a sound that is synthesised. */
function fileOf(asked: Sound | string, audio: AudioRules): AudioFile | null | undefined {
  if (typeof asked === 'string') return fileNamed(audio, 'sounds', asked);
  const name = names.get(asked);
  return name === undefined ? undefined : findAudio(audio.sounds, name);
}

/** Starts it once its file is there, and keeps it going. */
function advance(playback: Playback, audio: AudioRules): void {
  const entry = fileOf(playback.sound, audio);
  const content = entry ? bufferOf(entry.file) : entry === null ? null : playback.sound;
  const speaker = liveSpeaker();
  const isLate =
    !playback.isSounding && !playback.options.loop && performance.now() - playback.askedAtMs > LATEST_MS;
  if (content === null) playback.stop();
  else if (!speaker || isLate) playback.silence();
  else if (typeof content === 'object') playback.play(speaker, content, entry?.volume ?? 1);
}

/** Plays the sounds of one game. */
export function startMixer(game: Hearing) {
  hearing = game;
  for (const playback of playbacks) checkMap(playback, game);
  return {
    update(): void {
      const listener = game.listener();
      for (const playback of playbacks) {
        if (playback.isOver) playbacks.delete(playback);
        else playback.listen(listener);
      }
      [...playbacks]
        .toSorted((a, b) => b.level - a.level)
        .forEach((playback, rank) => {
          // A sound that plays once is left to run, since it may come back into earshot.
          const isFaint = playback.options.loop && playback.level < FAINTEST / 4;
          if (rank >= MOST_AT_ONCE || isFaint) return playback.silence();
          try {
            advance(playback, game.audio);
          } catch (error) {
            playback.stop();
            reportOnce(`The sound ${JSON.stringify(playback.sound)} cannot be played: ${String(error)}`);
          }
        });
    },
    /** Or they would carry on from the middle when the speaker comes back. */
    silence(): void {
      for (const playback of playbacks) playback.silence();
    },
    enterMap(id: string): void {
      for (const playback of playbacks) {
        const { at, map } = playback.options;
        if (at && map === undefined && playback.askedOnMap !== id) playback.stop();
      }
    },
    dispose(): void {
      for (const playback of playbacks) playback.stop();
      playbacks.clear();
      hearing = undefined;
    },
  };
}
