import { rulesOfMap, type GameData } from '@tidewake/schema/internal';
import { loadModel } from './load-model.ts';
import type { LevelPiece } from './merge-level.ts';

const merged = new Map<string, { scene: unknown; pieces: LevelPiece[] }>();

/** A level's pieces, kept for the life of the page. A failure is logged, since the level can be played unseen. */
export async function loadLevel(file: string): Promise<void> {
  try {
    const [{ scene }, { mergeLevel }] = await Promise.all([loadModel(file), import('./merge-level.ts')]);
    if (merged.get(file)?.scene !== scene) merged.set(file, { scene, pieces: mergeLevel(scene) });
  } catch (error) {
    console.error(`Could not show ${file}.`, error);
  }
}

/** Undefined until `loadLevel` has succeeded. */
export const piecesOfLevel = (file: string): readonly LevelPiece[] | undefined => merged.get(file)?.pieces;

/** For `connect`, so that a map's level is there in its first frame. */
export async function prepareMap(mapId: string, { world }: GameData): Promise<void> {
  const { level } = rulesOfMap(world, mapId);
  if (level) await loadLevel(level.file);
}
