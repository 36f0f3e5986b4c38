#!/usr/bin/env node
import { serve } from '@tidewake/server-core/start';
import manifest from '../../../package.json' with { type: 'json' };

await serve({
  // `src/` and the bundle in `dist/` lie equally deep, so this holds for both.
  root: new URL('../../..', import.meta.url),
  version: manifest.version,
  features: import.meta.glob('../../../game/features/*/{shared,server}.ts'),
});
