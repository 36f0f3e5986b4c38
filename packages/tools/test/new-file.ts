// Runs before each test file, in suites whose files share a process.
import { afterAll, vi } from 'vitest';
import { forgetFeaturesInPlay } from '../src/servers/features-in-play.ts';

forgetFeaturesInPlay();

// The first hook to be added is the last to run.
afterAll(() => void vi.restoreAllMocks().useRealTimers().unstubAllGlobals().unstubAllEnvs());
