export { describeLinks, localUrl } from './links.ts';
export { explainListenError } from './listen-error.ts';
export type { ServerOptions } from './options.ts';
export { parseAdmin, type AdminOrder, type Terms } from './parse-admin.ts';
export { parseOptions } from './parse-options.ts';
