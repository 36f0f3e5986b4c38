import { markerTarget, type World } from '@tidewake/schema';
import {
  markerFormat,
  markerTypes,
  type BakedMover,
  type Feature,
  type MapRules,
} from '@tidewake/schema/internal';
import { MapError, type Triangles } from '@tidewake/sim';
import { FARTHEST_SOLID, boundsOf, trianglesAtStart, type LevelMarker } from '@tidewake/sim/internal';
import { z } from 'zod';
import {
  ArtError,
  type MarkedNode,
  type ModelFolders,
  type SceneSolids,
  type SceneSun,
} from '../art/index.ts';
import { isTooFaint, lampOf } from './level-lamp.ts';

/** Nothing smaller has room for a hero. */
const LEAST_UNITS = 1;
/** A level that is narrower than this may be a model of one. */
const TINY_UNITS = 3;
/** A level as wide as this, whose usual triangle is as large as that, may have been made in centimetres. */
const HUGE = { units: 500, triangleUnits: 30 };

export interface LevelSource {
  world: World;
  features: readonly Feature[];
  folders: ModelFolders;
  warn(this: void, warning: string): void;
}

export interface LevelContents {
  /** What is solid of the level and the props, by file. */
  meshes: Map<string, Triangles>;
  markers: LevelMarker[];
  movers: BakedMover[];
  sun: SceneSun | undefined;
}

/** Reads the files of a map's level and solid props. Throws a MapError that names the file. */
export async function readLevel({ level, props }: MapRules, source: LevelSource): Promise<LevelContents> {
  const meshes = new Map<string, Triangles>();
  const markers: LevelMarker[] = [];
  let movers: BakedMover[] = [];
  let sun: SceneSun | undefined;
  if (level) {
    const { triangles, marked, ...scene } = await readScene(level.file, source.folders, level);
    ({ sun, movers } = scene);
    checkUnits(level, withMovers(triangles, movers, level), source.warn);
    for (const warning of scene.warnings) source.warn(warning);
    meshes.set(level.file, triangles);
    markers.push(...parseMarkers(marked, level, source));
  }
  for (const { file, collider } of props) {
    if (collider?.shape === 'mesh' && !meshes.has(file))
      meshes.set(file, (await readScene(file, source.folders)).triangles);
  }
  return { meshes, markers, movers, sun };
}

type Level = NonNullable<MapRules['level']>;

async function readScene(file: string, folders: ModelFolders, level?: Level): Promise<SceneSolids> {
  // A game with no models never loads the glTF library.
  const { inspectSolids } = await import('../art/inspect-model.ts');
  try {
    return await inspectSolids(await folders.folderOf(file), file, level);
  } catch (error) {
    throw error instanceof ArtError ? new MapError(`${file} cannot be used: ${error.message}`) : error;
  }
}

/** All of a level's solid triangles, in the units of its file. */
function withMovers(still: Float32Array, movers: readonly BakedMover[], { scale = 1 }: Level): Float32Array {
  if (movers.length === 0) return still;
  const moving = trianglesAtStart(movers).flatMap((list) => Array.from(list, (value) => value / scale));
  const all = new Float32Array(still.length + moving.length);
  all.set(still);
  all.set(moving, still.length);
  return all;
}

function checkUnits({ file, scale }: Level, triangles: Float32Array, warn: LevelSource['warn']): void {
  if (triangles.length === 0) throw new MapError(`${file} has no floor: nothing in it is solid`);
  const widthOf = (some: Triangles) => {
    const { min, max } = boundsOf(some);
    return Math.max(max[0]! - min[0]!, max[2]! - min[2]!) * (scale ?? 1);
  };
  const width = widthOf(triangles);
  if (width === 0) return;
  const count = triangles.length / 9;
  const sample = Array.from({ length: 99 }, (_, index) => 9 * Math.floor((index * count) / 99));
  const usual = sample.map((at) => widthOf(triangles.subarray(at, at + 9))).toSorted((a, b) => a - b)[49]!;
  const looksHuge = width > HUGE.units && usual > HUGE.triangleUnits;
  const isPlayable = width >= LEAST_UNITS && width <= 2 * FARTHEST_SOLID;
  // Whoever gave a scale means it.
  if (isPlayable && (scale !== undefined || (width >= TINY_UNITS && !looksHuge))) return;

  const wanted = Number(((scale ?? 1) * 10 ** Math.round(Math.log10(30 / width))).toPrecision(3));
  const problem = `${file} is ${Number(width.toPrecision(3))} u across, and a hero is under 2 u tall, so it seems to be in other units. Try "scale": ${wanted}`;
  if (!isPlayable) throw new MapError(problem);
  warn(`${problem}, or "scale": 1 if its size is right`);
}

/** `describe` makes a copy of a schema, which shares its definition. */
const isTarget = (key: unknown): boolean =>
  key instanceof z.ZodOptional
    ? isTarget(key.unwrap())
    : key instanceof z.ZodUnion && key.options === markerTarget.options;

/** Blender 3.4 writes true and false as 1 and 0. */
function asBoolean(value: unknown, key: z.core.$ZodType | undefined): unknown {
  if (!key || (value !== 0 && value !== 1)) return value;
  return !z.safeParse(key, value).success && z.safeParse(key, value === 1).success ? value === 1 : value;
}

function parseMarkers(
  marked: readonly MarkedNode[],
  { file, scale = 1 }: Level,
  { world, features, warn }: LevelSource,
): LevelMarker[] {
  const types = markerTypes(features);
  const format = markerFormat(types);
  const parse = ({ name, at, mover }: MarkedNode, keys: Record<string, unknown>) => {
    const { data, error } = format.safeParse({
      ...(name && { name }),
      ...keys,
      at: at.map((value) => value * scale),
    });
    if (data) return { ...data, ...(mover !== undefined && { parentMover: mover }) };
    const { path, message } = error.issues[0]!;
    throw new MapError(
      `the ${String(keys.type)} "${name}" in ${file}: ${[...path.map(String), message].join(': ')}`,
    );
  };

  const lit = marked.flatMap(({ light, properties }) =>
    light?.strength && properties.intensity === undefined ? light : [],
  );
  if (lit.length > 0 && lit.every(isTooFaint))
    warn(
      `the lights in ${file} are too faint to see. Give them more power, and export with the lighting mode "Standard"`,
    );

  return marked.flatMap((node) => {
    const { name, light, properties, yawDegrees } = node;
    const { type } = properties;
    const lamps = light ? [parse(node, lampOf(light, properties, scale))] : [];
    if (typeof type !== 'string' || (light && type === 'lamp')) return lamps;
    if (Object.hasOwn(types, type)) {
      if (node.mover !== undefined && !['spawn', 'lamp'].includes(type) && !('rides' in types[type]!))
        warn(`"${name}" in ${file} will stay in one place: a ${type} does not go with a mover`);
      const turns = 'yawDegrees' in types[type]! && yawDegrees !== undefined;
      const keys = Object.entries(properties).map(([key, value]) => {
        const place = isTarget(types[type]![key]) ? node.placeOf(value) : undefined;
        return [key, place?.map((part) => part * scale) ?? asBoolean(value, types[type]![key])];
      });
      return [...lamps, parse(node, { ...(turns && { yawDegrees }), ...Object.fromEntries(keys) })];
    }
    if (!light && !world.featureKeys?.includes(`markers.${type}`))
      warn(
        `"${name}" in ${file} is ignored: its type, "${type}", is none of ${Object.keys(types).join(', ')}`,
      );
    return lamps;
  });
}
