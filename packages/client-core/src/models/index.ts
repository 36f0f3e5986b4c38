export { attachItemModel, refitItemModel, type AttachedModel } from './attach-item.ts';
export { createModelBody, type ModelBody } from './body/model-body.ts';
export { listSavedFiles } from './download.ts';
export { forgetFile, loadModel, onModelChanged } from './load-model.ts';
export { automaticScale } from './placement.ts';
export { loadLevel, piecesOfLevel } from './load-level.ts';
export { prepareMap } from './prepare-map.ts';
