// A server whose features go wrong where no hook of the engine is on the stack.
import { pathToFileURL } from 'node:url';
import { defineFeature } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { serve } from '@tidewake/server-core/start';

const fail = (): never => {
  throw new Error('on purpose');
};

let isOpen = false;
const setups = {
  timer: () => void setInterval(fail, 10),
  promise: () => ({ tick: () => void Promise.resolve().then(fail) }),
  loaded: () => void (isOpen = true),
};

const features = Object.entries(setups).flatMap(([name, setup]) => {
  const feature = defineFeature({ name });
  async function load() {
    if (name === 'loaded') setInterval(() => isOpen && fail(), 10);
    return { default: defineServer(feature, { setup }) };
  }
  return [
    [`${name}/shared.ts`, async () => ({ feature })],
    [`${name}/server.ts`, load],
  ];
});

await serve({
  root: pathToFileURL(process.env.TEST_RUN_FOLDER),
  version: '0',
  features: Object.fromEntries(features),
});
