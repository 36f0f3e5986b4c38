import type { Draft } from './draft.ts';

export function UndoButtons({
  draft,
}: {
  draft: Pick<Draft<unknown>, 'canUndo' | 'canRedo' | 'undo' | 'redo'>;
}) {
  return (
    <>
      <button type="button" aria-disabled={!draft.canUndo} onClick={() => draft.undo()}>
        Undo
      </button>
      <button type="button" aria-disabled={!draft.canRedo} onClick={() => draft.redo()}>
        Redo
      </button>
    </>
  );
}
