import { Refusal } from '@tidewake/schema';
import {
  GAME_DATA_PATH,
  decodeMap,
  engineVersion,
  featureVersions,
  mapPath,
  type Feature,
  type GameData,
} from '@tidewake/schema/internal';
import type { GameMap } from '@tidewake/sim';
import { createMap } from '@tidewake/sim/internal';
import { Ending } from './ending.ts';

const TIMEOUT_MS = 20_000;

/** The folder that the game is served from, given the server's address or that of any page in it. */
export function serverBase(url: string): URL {
  const base = new URL(url.replace(/^ws/, 'http'));
  base.pathname = base.pathname.replace(/\/?([^/]*\.html)?$/, '/');
  base.search = '';
  base.hash = '';
  return base;
}

/** Rejects with an `Ending` if the server's engine, or its version of one of these features, is not this client's. */
export async function loadGameData(url: string, features: readonly Feature[] = []): Promise<GameData> {
  const data = await download(url, GAME_DATA_PATH, (response) => response.json() as Promise<GameData>);
  if (data.protocol !== engineVersion()) throw new Ending('outdated');
  const versions = Object.entries(featureVersions(features));
  if (versions.some(([name, version]) => data.features[name] !== version)) throw new Ending('outdated');
  return data;
}

async function download<Body>(
  url: string,
  path: string,
  read: (response: Response) => Promise<Body>,
): Promise<Body> {
  const base = serverBase(url);
  try {
    const response = await fetch(new URL(path, base), { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await read(response);
  } catch (cause) {
    throw new Refusal('No Tidewake server answers at {address}', { address: base.href, cause });
  }
}

let shared: { revision: string; maps: Map<number, GameMap> } | undefined;

/** A map never changes, so a process full of bots builds it once and shares it. */
export async function loadMap(
  url: string,
  { revision, maps: hashes, world }: GameData,
  index: number,
): Promise<GameMap> {
  if (shared?.revision !== revision) shared = { revision, maps: new Map() };
  const { maps } = shared;
  if (maps.has(index)) return maps.get(index)!;
  const bytes = await download(url, mapPath(hashes[index]!), (response) => response.arrayBuffer());
  if (!maps.has(index)) maps.set(index, createMap(decodeMap(new Uint8Array(bytes)), world));
  return maps.get(index)!;
}
