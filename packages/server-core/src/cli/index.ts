export { describeLinks, localUrl } from './links.ts';
export { explainListenError } from './listen-error.ts';
export type { ServerOptions } from './options.ts';
export { parseOptions } from './parse-options.ts';
