import { resolveModelUri } from '@tidewake/schema/internal';
import { Loader, LoadingManager, type Texture } from 'three';
import { DRACO_GLTF_CONFIG, DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader, type GLTF, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { adaptMaterials } from './adapt-materials.ts';
import { downloads, images } from './download.ts';
import { prepareModel } from './prepare.ts';

interface Resources {
  buffers?: { uri?: string }[];
  images?: { uri?: string }[];
  extensionsUsed?: string[];
}

/** It fetches its decoder when a model first needs it. */
const createDraco = () => new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG).setWorkerLimit(1);
let draco = createDraco();

/** Hands the glTF loader a texture that shares its pixels with every other use of that file. */
class SharedImageLoader extends Loader<Texture> {
  readonly textures = new Map<string, Texture>();

  override load(uri: string, onLoad: (texture: Texture) => void): void {
    onLoad(this.textures.get(uri)!.clone());
  }
}

/**
 * Gives each node its index as `userData.nodeIndex`, by which a map names its movers. The loader's own record of that
 * is lost for a file with several scenes.
 */
function numberNodes({ nodes = [] }: { nodes?: { extras?: unknown }[] }): void {
  for (const [nodeIndex, node] of nodes.entries())
    node.extras = { ...(typeof node.extras === 'object' && node.extras), nodeIndex };
}

/**
 * Parses a model. Its buffers and textures come through our own cache: three's loader would fetch them again
 * for each model, misread some of their names, and carry on without a texture that failed.
 */
export async function parseModel(
  file: string,
  bytes: ArrayBuffer,
  onSource: (file: string) => void,
): Promise<GLTF> {
  const imageLoader = new SharedImageLoader();
  const bufferUrls: string[] = [];

  function pathOf(uri: string | undefined): string | undefined {
    const path = uri && resolveModelUri(uri, file);
    if (path) onSource(path);
    return path;
  }

  async function fetchResources(parser: GLTFParser): Promise<void> {
    const json: Resources = parser.json;
    const buffers = (json.buffers ?? []).map(async (buffer) => {
      const path = pathOf(buffer.uri);
      if (path) bufferUrls.push((buffer.uri = URL.createObjectURL(await downloads.get(path))));
    });
    const textures = (json.images ?? []).map(async (image, index) => {
      // KTX2 is never drawn. The server has checked that there is a plain image to fall back on.
      const path = /\.ktx2$/i.test(image.uri ?? '') ? undefined : pathOf(image.uri);
      if (path) imageLoader.textures.set((image.uri = `shared:${index}`), await images.get(path));
    });
    await Promise.all([...buffers, ...textures]);
    if (json.extensionsUsed?.some((name) => name.endsWith('_meshopt_compression'))) {
      const { MeshoptDecoder } = await import('three/addons/libs/meshopt_decoder.module.js');
      parser.options.meshoptDecoder = MeshoptDecoder;
    }
  }

  const loader = new GLTFLoader(new LoadingManager().addHandler(/^shared:/, imageLoader))
    .setDRACOLoader(draco)
    .register((parser) => ({ name: 'data folder', beforeRoot: () => fetchResources(parser) }))
    .register((parser) => ({ name: 'materials', beforeRoot: async () => adaptMaterials(parser.json) }))
    .register((parser) => ({ name: 'node indices', beforeRoot: async () => numberNodes(parser.json) }));
  try {
    return prepareModel(await loader.parseAsync(bytes, ''));
  } catch (error) {
    // A Draco loader whose decoder did not download never asks for it again.
    draco = createDraco();
    throw error;
  } finally {
    for (const url of bufferUrls) URL.revokeObjectURL(url);
  }
}
