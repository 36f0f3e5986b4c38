import { createHash } from 'node:crypto';
import { PlatformIO } from '@gltf-transform/core';
import { resolveModelUri } from '@tidewake/schema/internal';
import { ArtError } from './problem.ts';
import { readInside, type FileInside } from './read-inside.ts';

const GLB_HEADER_BYTES = 12;

/** Lets glTF Transform read one model, and what it refers to, from the data folder alone. */
export class FolderIO extends PlatformIO {
  private readonly contents = new Map<string, Uint8Array>();

  constructor(
    private readonly dataDir: string,
    private readonly model: FileInside,
  ) {
    super();
    this.contents.set(model.file, model.bytes);
  }

  /** Every file read so far, as spelled on disk. */
  get files(): string[] {
    return [...this.contents.keys()].sort();
  }

  /** Changes if any of those files does. */
  get fingerprint(): string {
    const hash = createHash('sha256');
    for (const file of this.files) hash.update(file).update(this.contents.get(file)!);
    return hash.digest('hex');
  }

  /** The model's JSON, with its buffers and images beside it. */
  readModel() {
    refuseCutOffGlb(this.model.bytes);
    // No buffer or image has an empty URI, so it can stand for the model itself.
    return this.readAsJSON('');
  }

  protected override readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected override readURI(uri: string, type: 'text'): Promise<string>;
  protected override async readURI(uri: string): Promise<Uint8Array | string> {
    if (uri === '') return this.model.bytes;
    const subject = `its ${/\.bin$/i.test(uri) ? 'buffer' : 'texture'} "${uri}"`;
    const path = resolveModelUri(uri, this.model.file);
    if (path === undefined) {
      throw new ArtError(`${subject} is outside the data folder. Export a .glb, which holds all it needs`);
    }
    const { file, bytes } = await readInside(this.dataDir, path, subject);
    this.contents.set(file, bytes);
    return bytes;
  }

  protected override resolve(_base: string, uri: string): string {
    return uri;
  }

  protected override dirname(): string {
    return '';
  }
}

function refuseCutOffGlb(bytes: Uint8Array<ArrayBuffer>): void {
  const buffer = Buffer.from(bytes.buffer);
  if (buffer.toString('latin1', 0, 4) !== 'glTF') return;
  if (buffer.length < GLB_HEADER_BYTES) throw new ArtError(`it is cut off after ${buffer.length} bytes`);
  const [version, length] = [buffer.readUInt32LE(4), buffer.readUInt32LE(8)];
  if (version !== 2) throw new ArtError(`it is glTF ${version}. Export it as glTF 2.0`);
  if (buffer.length < length) {
    throw new ArtError(
      `it is cut off after ${buffer.length} of its ${length} bytes. Copy or export it again`,
    );
  }
}
