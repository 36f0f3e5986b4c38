/** The first byte of a bundle. No frame of Colyseus's own starts with it. */
const BUNDLE = 31;

/** Several inputs as one WebSocket message, each after its length in one byte. */
export function bundleFrames(frames: readonly Uint8Array[]): Uint8Array {
  return Uint8Array.from([BUNDLE, ...frames.flatMap((frame) => [frame.length, ...frame])]);
}

/** The frames in a bundle, or else the message itself. */
export function unbundleFrames<Bytes extends Uint8Array>(message: Bytes): Bytes[] {
  if (message[0] !== BUNDLE) return [message];
  const frames: Bytes[] = [];
  for (let start = 2; start <= message.length; start += 1 + message[start - 1]!) {
    frames.push(message.subarray(start, start + message[start - 1]!) as Bytes);
  }
  return frames;
}
