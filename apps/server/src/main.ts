#!/usr/bin/env node
import { describeLinks } from './cli/links.ts';
import { serve } from './cli/serve.ts';

const { options, port } = await serve();
console.log(describeLinks(options.host, port));
