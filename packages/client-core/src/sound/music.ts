import { signal } from '@preact/signals';
import type { AudioRules } from '@tidewake/schema/internal';
import { fileNamed } from './audio-files.ts';
import { Track } from './track.ts';

const FADE_SECONDS = 1.5;

interface Choice {
  name: string | null;
  loop: boolean;
  /** Of the change to this choice. */
  fadeSeconds: number;
}

/** What a feature has asked for. With no `name`, the map chooses. */
const request = signal<Partial<Choice>>({});

/**
 * Fades to one of `audio.music` in `world.json`, or to silence for `null`. It plays through doors until it is stopped,
 * ends, or other music is asked for. When it stops or ends, the map's music comes back. It loops unless told not to.
 */
export function playMusic(
  name: string | null,
  options: { loop?: boolean; fadeSeconds?: number } = {},
): { stop(fadeSeconds?: number): void } {
  const mine = { ...options, name };
  request.value = mine;
  return {
    stop(fadeSeconds = FADE_SECONDS) {
      if (request.peek() === mine) request.value = { fadeSeconds };
    },
  };
}

export const hasMusic = ({ music }: AudioRules): boolean => Object.values(music).some(Boolean);

/** Plays the music of one game. */
export class MusicPlayer {
  private track: Track | undefined;

  constructor(private readonly audio: AudioRules) {}

  /**
   * Brings what plays into line with what is wanted. Run it in an effect, which then follows `playMusic`.
   * @param output undefined while music cannot be heard, which pauses it
   */
  follow(
    mapMusic: string | null,
    output: { context: AudioContext; musicVolume: AudioNode } | undefined,
  ): void {
    const { name = mapMusic, loop = true, fadeSeconds = FADE_SECONDS } = request.value;
    const entry = name === null ? null : fileNamed(this.audio, 'music', name);
    const end = loop ? undefined : () => void (request.value = {});
    if (name !== null && !entry && end) return end();
    if (this.track?.name !== name) {
      this.track?.stop(output ? fadeSeconds : 0);
      this.track = undefined;
    }
    if (!output) return this.track?.pause();
    if (name === null || !entry) return;
    this.track ??= new Track(name, entry, output.context, output.musicVolume, fadeSeconds);
    this.track.element.loop = loop;
    this.track.onEnd = end;
    this.track.play();
  }

  dispose(): void {
    this.track?.stop(0);
    request.value = {};
  }
}
