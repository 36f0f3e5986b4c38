import { loadModel } from './load-model.ts';
import type { LevelPiece, MovingNode } from './merge-level.ts';

type Pieces = (moving: readonly MovingNode[]) => readonly LevelPiece[];

const levels = new Map<string, { scene: unknown; pieces: Pieces }>();

/** Loads a level for the life of the page. A failure is logged, since the level can be played unseen. */
export async function loadLevel(file: string): Promise<void> {
  try {
    const [{ scene, animations }, { mergeLevel }] = await Promise.all([
      loadModel(file),
      import('./merge-level.ts'),
    ]);
    if (levels.get(file)?.scene === scene) return;
    // Two maps may show one file at different scales, and so with different movers.
    const merged = new Map<string, LevelPiece[]>();
    const pieces: Pieces = (moving) => {
      const key = JSON.stringify(moving);
      if (!merged.has(key)) merged.set(key, mergeLevel(scene, moving));
      return merged.get(key)!;
    };
    // Such a level need not wait for its map, which is still downloading.
    if (animations.length === 0) pieces([]);
    levels.set(file, { scene, pieces });
  } catch (error) {
    console.error(`Could not show ${file}.`, error);
  }
}

/** Undefined until `loadLevel` has succeeded. */
export const piecesOfLevel = (
  file: string,
  moving: readonly MovingNode[],
): readonly LevelPiece[] | undefined => levels.get(file)?.pieces(moving);
