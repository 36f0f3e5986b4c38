export { checkModels, type CheckedModels } from './check-models.ts';
export { ArtError } from './problem.ts';
export { readInside } from './read-inside.ts';
