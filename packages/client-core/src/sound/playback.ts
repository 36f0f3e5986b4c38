import type { Vec3 } from '@tidewake/schema';
import { hear, type Listener } from './placing.ts';
import { fade, type Speaker } from './speaker.ts';
import { secondsOf, synthesise, type Sound } from './synth.ts';

/** A gain that changes faster than this clicks. */
const SMOOTH_SECONDS = 0.03;

export interface SoundOptions {
  /** From 0 to 1. The default is 1. */
  loudness?: number;
  /** Repeats until it is stopped. */
  loop?: boolean;
  /** Where it comes from. It is read in every frame, so pass a view's `position` to follow it. It ends at a door. */
  at?: Vec3;
  /** How far from `at` it can be heard. The default is 16 u. */
  range?: number;
  /** The id of the one map on which it is heard. A loop then lasts through doors, and is silent elsewhere. */
  map?: string;
}

/** What `playSound` gives. All sounds end with the game by themselves. */
export interface PlayingSound {
  /** From 0 to 1. Set it at any time. */
  loudness: number;
  /** Ends it, after a fade of that length. */
  stop(fadeSeconds?: number): void;
}

interface Nodes {
  volume: GainNode;
  panner: StereoPannerNode | undefined;
  source: AudioBufferSourceNode | undefined;
  endSeconds: number;
}

/** One call of `playSound`. It has audio nodes only while it is heard. */
export class Playback implements PlayingSound {
  loudness: number;
  /** Its gain at the listener, as of the last `listen`. */
  level = 0;
  isOver = false;
  readonly askedAtMs = performance.now();
  private pan = 0;
  private nodes: Nodes | undefined;

  constructor(
    readonly sound: Sound | string,
    readonly options: SoundOptions,
    /** Undefined for one that was asked for as the game started. */
    readonly askedOnMap: string | undefined,
  ) {
    this.loudness = options.loudness ?? 1;
  }

  get isSounding(): boolean {
    return this.nodes !== undefined;
  }

  listen(listener: Listener): void {
    const { at, range, map = listener.map } = this.options;
    const { loudness, pan } = at ? hear(listener, at, range) : { loudness: 1, pan: 0 };
    const level = map === listener.map ? this.loudness * loudness : 0;
    this.level = Number.isFinite(level) ? level : 0;
    this.pan = pan || 0;
  }

  /** Starts it, or keeps it in step with `level`. Call it in every frame in which it is to be heard. */
  play(speaker: Speaker, content: Sound | AudioBuffer, fileVolume: number): void {
    const now = speaker.context.currentTime;
    const gain = this.level * fileVolume;
    if (this.nodes && now >= this.nodes.endSeconds) this.silence();
    if (this.isOver) return;
    if (!this.nodes) return this.start(speaker, content, gain);
    this.nodes.volume.gain.setTargetAtTime(gain, now, SMOOTH_SECONDS);
    this.nodes.panner?.pan.setTargetAtTime(this.pan, now, SMOOTH_SECONDS);
  }

  /** A loop can be played again after this. Any other sound is over. */
  silence(fadeSeconds = SMOOTH_SECONDS): void {
    if (!this.options.loop) this.isOver = true;
    if (!this.nodes) return;
    const { volume, source } = this.nodes;
    this.nodes = undefined;
    fade(volume, 0, fadeSeconds);
    setTimeout(() => {
      source?.stop();
      volume.disconnect();
    }, 1000 * fadeSeconds);
  }

  stop(fadeSeconds?: number): void {
    this.isOver = true;
    this.silence(fadeSeconds);
  }

  private start(speaker: Speaker, content: Sound | AudioBuffer, gain: number): void {
    const { context } = speaker;
    const { at, loop = false } = this.options;
    const volume = new GainNode(context, { gain });
    const panner = at && new StereoPannerNode(context, { pan: this.pan });
    panner?.connect(volume);
    volume.connect(speaker.input);

    let source: AudioBufferSourceNode | undefined;
    let seconds: number;
    if (content instanceof AudioBuffer) {
      source = new AudioBufferSourceNode(context, { buffer: content, loop });
      source.connect(panner ?? volume);
      source.start();
      seconds = loop ? Infinity : content.duration;
    } else {
      synthesise(speaker, content, panner ?? volume);
      seconds = secondsOf(content);
    }
    this.nodes = { volume, panner, source, endSeconds: context.currentTime + seconds };
  }
}
