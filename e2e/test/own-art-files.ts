import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';

const EXAMPLE = fileURLToPath(new URL('../../examples/own-art', import.meta.url));

/** The contents of `examples/own-art`, for a test's own copy of it. */
export function exampleFiles(): Record<string, Buffer> {
  const models = readdirSync(join(EXAMPLE, 'models')).map((name) => `models/${name}`);
  const names = ['items.json', 'world.json', 'heightmap.png', ...models];
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(EXAMPLE, name))]));
}

/** One of the example's models as a compressed `.glb`. */
export async function compressed(name: string, method: 'draco' | 'meshopt'): Promise<Buffer> {
  await MeshoptEncoder.ready;
  const io = new NodeIO()
    .registerExtensions([KHRDracoMeshCompression, EXTMeshoptCompression])
    .registerDependencies({
      'draco3d.encoder': await draco.createEncoderModule(),
      'meshopt.encoder': MeshoptEncoder,
    });
  const document = await io.read(join(EXAMPLE, 'models', name));
  // Draco leaves a primitive with no indices as it is.
  for (const primitive of document
    .getRoot()
    .listMeshes()
    .flatMap((mesh) => mesh.listPrimitives())) {
    const positions = primitive.getAttribute('POSITION')!;
    const indices = Uint16Array.from({ length: positions.getCount() }, (_, index) => index);
    primitive.setIndices(document.createAccessor().setArray(indices).setBuffer(positions.getBuffer()));
  }
  if (method === 'draco') document.createExtension(KHRDracoMeshCompression).setRequired(true);
  else document.createExtension(EXTMeshoptCompression).setRequired(true);
  return Buffer.from(await io.writeBinary(document));
}
