// By its path: a global setup is loaded without the condition that picks a package's sources.
import { buildGame } from '../../packages/tools/src/servers/build-game.ts';
import type { TestProject } from 'vitest/node';

export default async function setup(project: TestProject): Promise<void> {
  await buildGame({ client: ['browser', 'firefox'].includes(project.name) });
}
