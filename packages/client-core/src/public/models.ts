export { createModelBody, loadModel, type ModelBody } from '../models/index.ts';
