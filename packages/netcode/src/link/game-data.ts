import { GAME_DATA_PATH, PROTOCOL_VERSION, type GameData } from '@tidewake/schema';
import { createIsland, type Island } from '@tidewake/sim';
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

export async function loadGameData(url: string): Promise<GameData> {
  const base = serverBase(url);
  const data = await fetchData(base).catch((cause: unknown) => {
    throw new Error(`No Tidewake server answers at ${base.href}`, { cause });
  });
  if (data.protocol !== PROTOCOL_VERSION) throw new Ending('outdated');
  return data;
}

async function fetchData(base: URL): Promise<GameData> {
  const response = await fetch(new URL(GAME_DATA_PATH, base), { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return (await response.json()) as GameData;
}

let built: { revision: string; island: Island } | undefined;

/** An island never changes, so a process full of bots builds one and shares it. */
export function islandOf({ revision, world, heights }: GameData): Island {
  if (built?.revision !== revision) built = { revision, island: createIsland(world, heights) };
  return built.island;
}
