import { onDevEvent } from '../dev/index.ts';
import { forgetFile, listSavedFiles } from '../models/index.ts';

/** Reloads each model whose file is saved, until the returned function is called. */
export function followSavedModels(): () => void {
  // A hidden tab hears no events, and a tab behind Blender's window is hidden.
  function catchUp() {
    if (!document.hidden) void listSavedFiles().then((files) => files.forEach(forgetFile));
  }
  document.addEventListener('visibilitychange', catchUp);
  const stopListening = onDevEvent('model', ({ file }) => forgetFile(file));
  return () => {
    document.removeEventListener('visibilitychange', catchUp);
    stopListening();
  };
}
