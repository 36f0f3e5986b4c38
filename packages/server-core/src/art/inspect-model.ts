import {
  GLB_BUFFER,
  Logger,
  type JSONDocument,
  type Node,
  type Root,
  type Scene,
} from '@gltf-transform/core';
import type { MapRules, RigNode } from '@tidewake/schema/internal';
import { prepareExtensions } from './extensions.ts';
import { FolderIO } from './folder-io.ts';
import { materialWarnings } from './material-warnings.ts';
import { ArtError } from './problem.ts';
import { readInside } from './read-inside.ts';
import { readMarkers, readSun, type MarkedNode, type SceneSun } from './scene-markers.ts';
import { readMovers, type MovingScene } from './scene-movers.ts';
import { readSolids } from './scene-solids.ts';
import { checkTexture } from './textures.ts';

export interface ModelContents {
  /** The model, and its buffers and textures. */
  files: string[];
  nodes: RigNode[];
  /** Of the nodes that its clips move. */
  animatedNames: string[];
  clipNames: string[];
  /** Worded to follow the file's name. */
  warnings: string[];
}

export interface SceneSolids extends MovingScene {
  marked: MarkedNode[];
  sun: SceneSun | undefined;
}

/** Under `--dev` every save checks all models again, and decoding a pack's bodies would stall the game. */
const decoded = new Map<string, ModelContents>();

/** Reads a model as far as a browser would, decoding it too. Throws an ArtError for what it finds wrong. */
export async function inspectModel(
  dataDir: string,
  path: string,
  { needsMesh = true } = {},
): Promise<ModelContents> {
  const contents = await open(
    dataDir,
    path,
    async (io, source) => decoded.get(io.fingerprint) ?? (await decode(io, source)).contents,
  );
  if (needsMesh) refuseNoMesh(contents);
  return contents;
}

/**
 * The same, for a model that heroes collide with.
 * @param level its keys, if it is a level. The animations of any other model are not read
 */
export function inspectSolids(
  dataDir: string,
  path: string,
  level?: MapRules['level'],
): Promise<SceneSolids> {
  return open(dataDir, path, async (io, source) => {
    const { contents, root, scene } = await decode(io, source);
    refuseNoMesh(contents);
    const { generator } = source.json.asset;
    const { carriers, ...solids } =
      level && !level.still
        ? readMovers(root, scene!, level)
        : { triangles: readSolids(scene!), movers: [], warnings: [], carriers: undefined };
    return { ...solids, marked: readMarkers(scene!, generator, carriers), sun: readSun(scene!, generator) };
  });
}

function refuseNoMesh({ nodes }: ModelContents): void {
  if (nodes.some(({ hasMesh }) => hasMesh)) return;
  throw new ArtError('its scene has no mesh. Check what was selected and visible when it was exported');
}

async function open<Result>(
  dataDir: string,
  path: string,
  read: (io: FolderIO, source: JSONDocument) => Promise<Result>,
): Promise<Result> {
  const io = new FolderIO(dataDir, await readInside(dataDir, path));
  io.setLogger(new Logger(Logger.Verbosity.SILENT));
  try {
    return await read(io, await io.readModel());
  } catch (cause) {
    if (cause instanceof ArtError || !(cause instanceof Error)) throw cause;
    const fault = cause instanceof SyntaxError ? 'it is cut off, or is not a glTF file' : 'it is damaged';
    // The parser quotes the text that it stopped at, which may be any bytes.
    const detail = cause.message.replaceAll(/[^ -~]+/g, ' ');
    throw new ArtError(`${fault} (${detail}). Export it again, as glTF 2.0`, { cause });
  }
}

async function decode(
  io: FolderIO,
  source: JSONDocument,
): Promise<{ contents: ModelContents; root: Root; scene: Scene | undefined }> {
  const version = source.json.asset?.version;
  if (version === undefined) throw new ArtError('it is not a glTF file');
  if (version !== '2.0') throw new ArtError(`it is glTF ${version}. Export it as glTF 2.0`);
  const json = await prepareExtensions(io, source.json);
  refuseShortBuffers(source);

  const root = (await io.readJSON({ ...source, json })).getRoot();
  root.listTextures().forEach((texture, index) => {
    checkTexture(texture.getURI() || texture.getName() || `number ${index + 1}`, texture.getImage()!);
  });
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const bones = new Set(root.listSkins().flatMap((skin) => skin.listJoints()));
  const rigUnder = (parent: Scene | Node, depth: number): RigNode[] =>
    parent
      .listChildren()
      .flatMap((node) => [
        { name: node.getName(), isBone: bones.has(node), hasMesh: node.getMesh() !== null, depth },
        ...rigUnder(node, depth + 1),
      ]);
  const animated = root
    .listAnimations()
    .flatMap((clip) => clip.listChannels().flatMap((channel) => channel.getTargetNode()?.getName() ?? []));
  const contents = {
    files: io.files,
    nodes: scene ? rigUnder(scene, 0) : [],
    animatedNames: [...new Set(animated)],
    // three's loader names a nameless clip like this.
    clipNames: root.listAnimations().map((clip, index) => clip.getName() || `animation_${index}`),
    warnings: materialWarnings(json),
  };
  decoded.set(io.fingerprint, contents);
  return { contents, root, scene };
}

function refuseShortBuffers({ json, resources }: JSONDocument): void {
  json.buffers?.forEach(({ uri, byteLength, extensions }, index) => {
    // Meshopt declares a buffer with no data, to decode into.
    if (uri === undefined && extensions) return;
    const length = resources[uri ?? GLB_BUFFER]?.length ?? 0;
    if (length >= byteLength) return;
    // The library gives a `data:` URI a name that starts like this.
    const name = uri === undefined || uri.startsWith('__') ? `number ${index + 1}` : `"${uri}"`;
    throw new ArtError(`its buffer ${name} is cut off after ${length} of its ${byteLength} bytes`);
  });
}
