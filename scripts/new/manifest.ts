import { isDeepStrictEqual } from 'node:util';
import { parseManifest, type Manifest } from './command.ts';
import type { Files } from './files.ts';
import { featureOf, type Template } from './template.ts';

type Json = Record<string, unknown>;

const isEngineTarball = (entry: string): boolean => /^file:vendor\/tidewake-[\w.-]+\.tgz$/.test(entry);

/** The entries that name a package of the engine in `vendor/`. */
export const engineEntries = ({ dependencies, devDependencies }: Manifest): Record<string, string> =>
  Object.fromEntries(
    Object.entries({ ...dependencies, ...devDependencies }).filter(([, entry]) => isEngineTarball(entry)),
  );

/** The `package.json` that a template gives a project with these files: the starter's, and the libraries that the features import. */
export function manifestFor(template: Template, files: Files, engine: Record<string, string>): Manifest {
  const code = [...files].flatMap(([path, content]) => (featureOf(path) ? content.toString() : [])).join('');
  const imported = Object.entries(template.libraries).filter(([name]) => code.includes(`from '${name}'`));
  const manifest = parseManifest(template.files.get('package.json')!);
  return {
    ...manifest,
    devDependencies: sorted({ ...Object.fromEntries(imported), ...manifest.devDependencies, ...engine }),
  };
}

/** In npm's order. */
const sorted = (entries: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(entries).toSorted(([a], [b]) => a.localeCompare(b, 'en')));

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Merges `package.json` key by key, since npm could not read one with conflict marks.
 * Where both sides changed a key, the user's value stays and `conflicts` gives Tidewake's.
 */
export function mergeManifest(base: Manifest, content: Buffer, theirs: Manifest) {
  const conflicts: string[] = [];
  function merge(was: unknown, mine: unknown, next: unknown, keys: string[]): unknown {
    if (isDeepStrictEqual(was, next) || isDeepStrictEqual(mine, next)) return mine;
    if (isObject(mine) && isObject(next)) {
      const names = Object.keys({ ...mine, ...next });
      const before = isObject(was) ? was : {};
      return Object.fromEntries(
        names.map((name) => [name, merge(before[name], mine[name], next[name], [...keys, name])]),
      );
    }
    if (isDeepStrictEqual(was, mine)) return next;
    conflicts.push(`your "${keys.join('.')}" is kept. Tidewake's is ${JSON.stringify(next) ?? 'removed'}`);
    return mine;
  }

  const mine = parseManifest(content);
  const [from, to] = [base, theirs].map((manifest) => placedAsIn(mine, manifest)) as [Manifest, Manifest];
  // The user's own code may import a library that Tidewake has stopped using, so only the engine's packages are ever removed.
  for (const section of SECTIONS) {
    const libraries = Object.entries(from[section] ?? {}).filter(([, entry]) => !isEngineTarball(entry));
    to[section] = { ...Object.fromEntries(libraries), ...to[section] };
  }
  const merged = merge(from, { dependencies: {}, devDependencies: {}, ...mine }, to, []) as Manifest;
  const result: Manifest = { ...mine, ...merged, name: mine.name, version: mine.version };
  for (const section of SECTIONS)
    result[section] =
      mine[section] || Object.keys(merged[section]!).length > 0 ? sorted(merged[section]!) : undefined;

  const text = content.toString();
  const written = `${JSON.stringify(result, null, /^[ \t]+/m.exec(text)?.[0] ?? 2)}\n`;
  if (isDeepStrictEqual(JSON.parse(written), mine)) return { content, conflicts };
  return {
    content: Buffer.from(text.includes('\r\n') ? written.replaceAll('\n', '\r\n') : written),
    conflicts,
  };
}

const SECTIONS = ['dependencies', 'devDependencies'] as const;

/** Moves to `dependencies` what the user has moved there, so that no package is listed twice. */
function placedAsIn(mine: Manifest, manifest: Manifest): Manifest {
  const entries = Object.entries(manifest.devDependencies ?? {});
  const moved = ([name]: [string, string]) => mine.dependencies?.[name] !== undefined;
  return {
    ...manifest,
    dependencies: { ...manifest.dependencies, ...Object.fromEntries(entries.filter(moved)) },
    devDependencies: Object.fromEntries(entries.filter((entry) => !moved(entry))),
  };
}
