import { foldPath, resolveDataPath } from '@tidewake/schema/internal';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { downloads, images, onTimeToAskAgain } from './download.ts';
import { FileCache } from './file-cache.ts';
import { freeModel } from './meshes.ts';

/** For each model, the folded paths of its own file, its buffers and its textures. */
const sources = new Map<string, Set<string>>();
const watchers = new Set<{ model: string; listener: () => void }>();

const models = new FileCache(async (file) => {
  const used = new Set([foldPath(file)]);
  sources.set(file, used);
  const [{ parseModel }, blob] = await Promise.all([import('./parse-model.ts'), downloads.get(file)]);
  return parseModel(file, await blob.arrayBuffer(), (source) => used.add(foldPath(source)));
});

/** The data files are checked, so their paths resolve. */
const keyOf = (file: string) => resolveDataPath(file)!;

/**
 * A glTF from the data folder. Everyone who asks shares it for the life of the page: show a clone of its
 * scene, and dispose of nothing in it.
 */
export function loadModel(file: string): Promise<GLTF> {
  return models.get(keyOf(file));
}

/**
 * Says when to load a file again: it was saved under `--dev`, or its download failed a while ago. Returns a function
 * that stops it.
 */
export function onModelChanged(file: string, listener: () => void): () => void {
  const watcher = { model: keyOf(file), listener };
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

// Or a few seconds offline would leave a hero or a level unseen until the page is loaded again.
onTimeToAskAgain((file) => {
  const needsIt = (path: string) => path === file || sources.get(path)?.has(foldPath(file));
  for (const { listener } of [...watchers].filter(({ model }) => needsIt(model))) listener();
});

/** Drops a saved file and every model made from it, and tells those who show them. */
export function forgetFile(file: string): void {
  void downloads.forget(file);
  void images.forget(file);
  // A file that is no model, such as a panorama, has watchers too.
  const isPlainFile = (path: string) => !sources.has(path) && foldPath(path) === foldPath(file);
  for (const { listener } of [...watchers].filter(({ model }) => isPlainFile(model))) listener();
  for (const [model] of [...sources].filter(([, used]) => used.has(foldPath(file)))) {
    const stale = models.forget(model);
    for (const { listener } of [...watchers].filter((watcher) => watcher.model === model)) listener();
    // The old model stays on show until the new one is there, and drawing it would upload it again.
    void Promise.allSettled([models.get(model), ...stale]).then(([, ...old]) => {
      for (const each of old) if (each.status === 'fulfilled') setTimeout(freeModel, 0, each.value);
    });
  }
}
