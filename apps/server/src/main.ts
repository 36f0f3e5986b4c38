#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { describeLinks } from './cli/links.ts';
import { serve } from './cli/serve.ts';

// V8 sees patches and views outlive a collection, and starts allocating their like as if long-lived. They are not,
// and the full collections that follow cost a crowded island about a twentieth of its CPU.
setFlagsFromString('--no-allocation-site-pretenuring');
// On a machine with much memory, V8 lets the heap grow to four times what is live before it collects.
setFlagsFromString('--heap-growing-percent=50');

const { options, port } = await serve();
console.log(describeLinks(options.host, port));
