export type { BodyChoices } from './check-body.ts';
export { checkAudio } from './check-audio.ts';
export { checkModels } from './check-models.ts';
export { checkPanoramas } from './check-panoramas.ts';
export { ArtError } from './problem.ts';
export { readInside } from './read-inside.ts';
export { ModelFolders } from './model-folders.ts';
export type { SceneSolids } from './inspect-model.ts';
export type { MarkedNode, SceneLight, SceneSun } from './scene-markers.ts';
