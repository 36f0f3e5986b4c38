import type { TestProject } from 'vitest/node';
import { buildGame } from './build.ts';

export default async function setup(project: TestProject): Promise<void> {
  await buildGame({ client: project.name === 'browser' });
}
