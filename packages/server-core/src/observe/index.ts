export { createAdviser, type Advise } from './advice.ts';
export { createLog, type Log } from './log.ts';
export { createMetrics, type Metrics } from './metrics.ts';
export { serveMetrics } from './metrics-server.ts';
export { reasonOf } from './describe.ts';
