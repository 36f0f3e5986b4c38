export { onDevEvent } from './events.ts';
export { saveCamera, saveItemModel, savePlacements } from './save.ts';
