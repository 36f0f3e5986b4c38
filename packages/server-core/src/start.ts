export { serve, type DevServerMessage } from './serve.ts';
