export { Draft } from './draft.ts';
export { onDevEvent } from './events.ts';
export { isSame, mergeEdits } from './merge-edits.ts';
export { saveData } from './save.ts';
export { UndoButtons } from './undo-buttons.tsx';
