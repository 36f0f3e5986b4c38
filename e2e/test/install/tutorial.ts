import { expect } from 'vitest';
import { writeFiles } from '../../../scripts/new/files.ts';

/** Writes the four files of the tutorial's feature into a project. */
export function followTutorial(game: string, page: string): void {
  const blocks = [...page.matchAll(/```ts\n\/\/ (\S+)\n([^]*?)```/g)];
  expect(blocks).toHaveLength(4);
  writeFiles(
    game,
    blocks.map(([, path = '', code = '']) => [path, Buffer.from(code)] as const),
  );
}
