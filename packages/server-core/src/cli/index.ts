export { describeLinks, localUrl } from './links.ts';
export { explainListenError } from './listen-error.ts';
export type { ServerOptions } from './options.ts';
export { parseCommand, parseOptions } from './parse-options.ts';
