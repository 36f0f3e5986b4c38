export { onDevEvent } from './events.ts';
export { saveCamera, saveItemModel } from './save.ts';
