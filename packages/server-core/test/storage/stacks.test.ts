import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { describeStacks } from './stacks-behaviour.ts';

const folder = mkdtempSync(join(tmpdir(), 'tidewake-stacks-'));
afterAll(() => rmSync(folder, { recursive: true }));

describeStacks('SQLite', () => join(folder, 'stacks.db'));
