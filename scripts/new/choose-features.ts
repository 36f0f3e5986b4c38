import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readFiles, type Files } from './files.ts';
import { MARKER_FEATURES } from './starters.ts';
import { featureOf, featuresIn } from './template.ts';

export interface FeatureChoice {
  /** The project's copies of Tidewake's features. */
  copied: string[];
  /** Those that a copied feature has come to require, and the marker features that are new. */
  added: string[];
  /** One line for each feature that a copied one has come to require, and that cannot be added. */
  conflicts: string[];
  notes: string[];
}

/** A contract imports the contracts that it requires. It is read as text, since an earlier one may not run on this engine. */
export function requiredBy(name: string, files: Files): string[] {
  const contract = files.get(`game/features/${name}/shared.ts`)?.toString() ?? '';
  return [...contract.matchAll(/from '\.\.\/([^/]+)\/shared\.ts'/g)].map(([, required]) => required!);
}

/** The lines that are long enough to be a file's own, without the signs and spaces that a formatter changes. */
const tellingLines = (content: Buffer): string[] =>
  content
    .toString()
    .split('\n')
    .map((line) => line.replace(/\W/g, ''))
    .filter((line) => line.length >= 12 && !line.startsWith('import'));

/**
 * Tells a copy from a feature of the user's own with the same name. A copy has one of the original's files unchanged, or
 * most of its files and a fifth of their lines. Names alone are not enough, since all features name their files alike.
 */
function isCopy(name: string, mine: Files, base: Files): boolean {
  const originals = [...base].filter(([path]) => featureOf(path) === name);
  const kept = originals.filter(([path]) => mine.has(path));
  if (kept.some(([path, content]) => content.equals(mine.get(path)!))) return true;
  const myLines = new Set(kept.flatMap(([path]) => tellingLines(mine.get(path)!)));
  const lines = kept.flatMap(([, content]) => tellingLines(content));
  const shared = lines.filter((line) => myLines.has(line));
  return kept.length > originals.length / 2 && shared.length >= lines.length / 5;
}

/** What a marker feature declares that a game may have declared for itself, and how that would be written. */
const TAKEN_NAMES: Record<string, { what: string; pattern: RegExp }> = {
  use: { what: 'an action "use"', pattern: /\bactions\b[^]*\buse['"]?\s*:/ },
  levers: { what: 'a marker "lever"', pattern: /\bmarkers\s*:[^]*\blever['"]?\s*[:,}]/ },
  plates: { what: 'a marker "plate"', pattern: /\bmarkers\s*:[^]*\bplate['"]?\s*[:,}]/ },
  pads: { what: 'a marker "pad"', pattern: /\bmarkers\s*:[^]*\bpad['"]?\s*[:,}]/ },
};

/** Why the project cannot have Tidewake's feature of this name, if it cannot. A name that is declared twice would stop the game. */
function clashOf(name: string, mine: Files, base: Files, next: Files): string | undefined {
  if (featuresIn(mine).has(name))
    return [base, next].some((originals) => isCopy(name, mine, originals))
      ? undefined
      : `"${name}" is a feature of your own`;
  const taken = TAKEN_NAMES[name];
  for (const [path, code] of mine)
    if (!path.includes('/test/') && taken?.pattern.test(code.toString()))
      return `${path} seems to have ${taken.what} of its own`;
  for (const required of requiredBy(name, next)) {
    const clash = clashOf(required, mine, base, next);
    if (clash) return `it needs Tidewake's "${required}", and ${clash}`;
  }
  return undefined;
}

/** Decides which features an upgrade brings. The project's own, and those that it deleted, are not among them. */
export function chooseFeatures(project: string, base: Files, next: Files): FeatureChoice {
  const mine: Files = existsSync(join(project, 'game/features'))
    ? readFiles(project, ['game/features'])
    : new Map();
  const [present, offered] = [featuresIn(mine), featuresIn(next)];
  const choice: FeatureChoice = { copied: [], added: [], conflicts: [], notes: [] };

  for (const name of present) {
    const copy = isCopy(name, mine, base);
    if (copy && offered.has(name)) choice.copied.push(name);
    else if (copy)
      choice.notes.push(`Tidewake has dropped the feature "${name}". Your copy is left as it is.`);
    else if (offered.has(name))
      choice.notes.push(`Your feature "${name}" is not a copy of Tidewake's, so it is left as it is.`);
  }

  function add(name: string, by: string): void {
    if (present.has(name) || choice.added.includes(name)) return;
    choice.added.push(name);
    choice.notes.push(
      `The feature "${name}" is added, since "${by}" requires it. Tidewake's assets/data/world.json has the demo's settings for it, if any.`,
    );
    for (const required of requiredBy(name, next)) add(required, name);
  }
  for (const name of choice.copied) {
    const before = requiredBy(name, base);
    for (const required of requiredBy(name, next).filter((each) => !before.includes(each))) {
      const clash = clashOf(required, mine, base, next);
      if (!clash) add(required, name);
      else
        choice.conflicts.push(
          `game/features/${name}/shared.ts: it requires Tidewake's "${required}", which is not added, since ${clash}. ` +
            `Take "${required}" out of this file. Or go back, rename yours, and upgrade again`,
        );
    }
  }

  const known = [...present, ...choice.added, ...featuresIn(base)];
  for (const name of MARKER_FEATURES.filter((each) => offered.has(each) && !known.includes(each))) {
    const clash = clashOf(name, mine, base, next);
    if (!clash) choice.added.push(name);
    choice.notes.push(
      clash
        ? `The new feature "${name}" is not added, since ${clash}.`
        : `The new feature "${name}" is added. It does nothing until a map needs it, and you may delete it.`,
    );
  }
  return choice;
}
