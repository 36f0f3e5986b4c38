import { resolveDataPath, type AudioFile } from '@tidewake/schema/internal';
import { urlOf } from '../models/download.ts';
import { reportOnce } from '../report-once.ts';
import { fade } from './speaker.ts';

/** The wait before music whose download broke off is asked for again. */
const RETRY_MS = 5000;

/** One piece of music. An audio element streams it, so it starts at once and is never decoded whole. */
export class Track {
  readonly element = new Audio();
  /** Called when it has played to its end, or cannot be played. */
  onEnd: (() => void) | undefined;
  private readonly volume: GainNode;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly name: string,
    { file, volume }: AudioFile,
    context: AudioContext,
    output: AudioNode,
    fadeSeconds: number,
  ) {
    const { element } = this;
    // Without this, music from a server on another origin is silent.
    element.crossOrigin = 'anonymous';
    element.src = urlOf(resolveDataPath(file)!);
    this.volume = new GainNode(context, { gain: 0 });
    context.createMediaElementSource(element).connect(this.volume).connect(output);
    element.onplaying = () => {
      element.onplaying = null;
      fade(this.volume, volume, fadeSeconds);
    };
    element.onended = () => this.onEnd?.();
    element.onerror = () => {
      reportOnce(`The music ${file} cannot be played: ${element.error?.message}`);
      if (element.error?.code === MediaError.MEDIA_ERR_NETWORK)
        this.retry = setTimeout(() => element.load(), RETRY_MS);
      this.onEnd?.();
    };
  }

  play(): void {
    // A browser that refuses is asked again at the next click or key. A bad file is reported by `onerror`.
    this.element.play().catch(() => {});
    this.element.autoplay = true;
  }

  pause(): void {
    this.element.pause();
    this.element.autoplay = false;
  }

  stop(fadeSeconds: number): void {
    const { element } = this;
    element.onplaying = element.onerror = element.onended = null;
    clearTimeout(this.retry);
    fade(this.volume, 0, fadeSeconds);
    setTimeout(() => {
      // This ends the download too.
      element.removeAttribute('src');
      element.load();
      this.volume.disconnect();
    }, 1000 * fadeSeconds);
  }
}
