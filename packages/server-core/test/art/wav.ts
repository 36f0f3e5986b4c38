const SAMPLE_RATE = 8000;

/** A WAV file of one steady tone. `code` is its sample format, where 1 is plain integers. */
export function wav({ hz = 440, seconds = 0.1, code = 1 } = {}): Buffer {
  const samples = Int16Array.from(
    { length: seconds * SAMPLE_RATE },
    (_, at) => 8000 * Math.sin((2 * Math.PI * hz * at) / SAMPLE_RATE),
  );
  const header = Buffer.from('RIFF....WAVEfmt ....................data....', 'latin1');
  header.writeUInt32LE(36 + samples.byteLength, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(code, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(2 * SAMPLE_RATE, 28);
  header.writeUInt16LE(2, 32);
  header.writeUInt16LE(16, 34);
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}
