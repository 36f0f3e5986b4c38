import { fileText } from '../bounds.ts';

/** Starts at a root, a drive or a scheme: `/a`, `C:/a`, `https://a`. */
const ABSOLUTE = /^(\/|[a-z][a-z\d+.-]*:)/i;

/**
 * A path as steps down from the data folder, joined by `/`. Undefined if it leads out of the folder.
 * @param fromFile the file that the path is written in, if it is relative to that
 */
export function resolveDataPath(path: string, fromFile?: string): string | undefined {
  const slashed = path.replaceAll('\\', '/');
  if (ABSOLUTE.test(slashed)) return undefined;
  const steps = fromFile?.split('/').slice(0, -1) ?? [];
  for (const step of slashed.normalize().split('/')) {
    if (step === '' || step === '.') continue;
    if (step !== '..') steps.push(step);
    else if (steps.pop() === undefined) return undefined;
  }
  return steps.join('/');
}

/** Where a glTF's buffer or texture is. Exporters differ on whether they percent-encode its name. */
export function resolveModelUri(uri: string, modelFile: string): string | undefined {
  const path = uri.replaceAll(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
  return resolveDataPath(path, modelFile);
}

/** Equal for two spellings that Windows or macOS would take for one file. */
export function foldPath(path: string): string {
  return path.normalize().toLowerCase();
}

/**
 * Which of `paths` is meant. Case counts only among paths that differ in nothing else, so data that works
 * on its author's laptop works on a Linux server too.
 */
export function findPath(paths: readonly string[], wanted: string): string | undefined {
  const alike = paths.filter((path) => foldPath(path) === foldPath(wanted));
  return alike.length === 1 ? alike[0] : alike.find((path) => path.normalize() === wanted.normalize());
}

export const dataPath = fileText
  .min(1, 'must name a file')
  .refine((path) => resolveDataPath(path) !== undefined, {
    error: ({ input }) =>
      `${JSON.stringify(input)} leaves the data folder. Put the file inside, and give its path from there`,
    abort: true,
  });

/** A `.vrm` avatar is a `.glb` under another name. */
export const modelPath = dataPath.refine((path) => /\.(gltf|glb|vrm)$/i.test(path), {
  error: ({ input }) => `${JSON.stringify(input)} is not a .gltf or .glb file. Export the model as glTF 2.0`,
});
