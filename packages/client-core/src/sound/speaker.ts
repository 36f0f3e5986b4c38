const NOISE_SECONDS = 3;

/** The page's audio output. */
export interface Speaker {
  /** Make your own audio nodes with this. */
  context: AudioContext;
  /** Every sound goes here. It is compressed, so that a crowd's worth of them cannot clip. */
  input: AudioNode;
  /** Makes a source of looping white noise. Connect it and start it. */
  noise(): AudioBufferSourceNode;
}

let speaker: Speaker | undefined;

/** The speaker while it is playing: not before the first click or key, and not while muted. */
export const liveSpeaker = (): Speaker | undefined =>
  speaker?.context.state === 'running' ? speaker : undefined;

/** Browsers allow sound only once the player has pressed something, so turn it on from such an event. */
export function switchSpeaker(on: boolean): void {
  if (on) void (speaker ??= createSpeaker()).context.resume();
  else void speaker?.context.suspend();
}

function createSpeaker(): Speaker {
  const context = new AudioContext();
  const input = new DynamicsCompressorNode(context);
  input.connect(context.destination);
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, input, noise: () => new AudioBufferSourceNode(context, { buffer, loop: true }) };
}
