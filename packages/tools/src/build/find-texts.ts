// Lists the texts in a project's source, for `tidewake check` and `tidewake texts` to compare translations with.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { English } from '@tidewake/schema';
import { keyOf } from '@tidewake/schema/internal';
import { pageTexts, type SourceText } from '@tidewake/server-core/internal';
import { Visitor, parseSync, type ESTree } from 'vite';
import { withTooOldNotice } from './old-browsers.ts';

const ENGINE_PACKAGES = ['client-core', 'netcode', 'server-core', 'sim', 'schema'];
/** What takes a text, and as which argument. */
const TAKERS = new Map(Object.entries({ t: 0, tRich: 0, text: 0, translatable: 0, Refusal: 0, notify: 1 }));
/** A feature may give these as plain strings, in an action or a button, and the engine translates them. */
const WORDED_KEYS = ['title', 'hint', 'label'];
const MAY_HOLD_TEXTS = /\b(t|tRich|text|translatable|notify)\(|Refusal|\b(title|hint|label):/;
const PARTS = [
  ['picker', /^client-core\/picker\/(?!.*guest)/],
  ['bag', /^(client-core\/(inventory|paperdoll)|sim\/gear)\/|^server-core\/realm\/hero-gear/],
] as const;

function nameOf(node: ESTree.Node | null): string {
  if (node?.type === 'MemberExpression') return nameOf(node.property);
  return node?.type === 'Identifier' ? node.name : '';
}

function englishIn(node: ESTree.Node | undefined): English[] {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? [node.value] : [];
  if (node?.type === 'TemplateLiteral')
    return node.expressions.length === 0 ? [node.quasis[0]!.value.cooked ?? ''] : [];
  if (node?.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(englishIn);
  if (node?.type === 'LogicalExpression') return [node.left, node.right].flatMap(englishIn);
  if (node?.type !== 'ObjectExpression') return [];
  const [one, other] = ['one', 'other'].map((form) =>
    node.properties.flatMap((each) =>
      each.type === 'Property' && nameOf(each.key) === form ? englishIn(each.value) : [],
    ),
  );
  return one?.[0] && other?.[0] ? [{ one: keyOf(one[0]), other: keyOf(other[0]) }] : [];
}

/** The texts in one file, less those of `--dev` commands, which no player sees. */
export function textsInSource(path: string, source: string, isFeature = false): English[] {
  if (!MAY_HOLD_TEXTS.test(source)) return [];
  const found: English[] = [];
  let commandEnd = 0;
  let superClass = '';
  const add = (node: ESTree.Node | undefined) =>
    node && node.start >= commandEnd && found.push(...englishIn(node));
  const visitCall = ({ callee, arguments: given, end }: ESTree.CallExpression | ESTree.NewExpression) => {
    const name = callee.type === 'Super' ? superClass : nameOf(callee);
    if (callee.type === 'MemberExpression' && nameOf(callee.object) === 'commands') commandEnd = end;
    if (TAKERS.has(name)) add(given[TAKERS.get(name)!]);
  };
  new Visitor({
    CallExpression: visitCall,
    NewExpression: visitCall,
    ClassDeclaration: (node) => void (superClass = nameOf(node.superClass)),
    Property: ({ key, value }) => void (isFeature && WORDED_KEYS.includes(nameOf(key)) && add(value)),
  }).visit(parseSync(path, source).program);
  return found.filter((english) => /\p{L}/u.test(keyOf(english)));
}

/** The code under a folder, by paths from it that are joined by `/`. */
export function sourceFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => /\.[jt]sx?$/.test(name) && !/\.(d|test)\.tsx?$|(^|\/)test\//.test(name))
    .toSorted();
}

/** The game's own texts come first, and then the engine's. */
export function findTexts(root: string): SourceText[] {
  const found = new Map<string, SourceText>();
  function add(english: English, part?: SourceText['part']): void {
    const earlier = found.get(keyOf(english));
    found.set(keyOf(english), { english, part: earlier && earlier.part !== part ? undefined : part });
  }
  function addFolder(folder: string, enginePackage?: string): void {
    for (const file of sourceFiles(folder)) {
      const part = PARTS.find(([, paths]) => paths.test(`${enginePackage}/${file}`))?.[0];
      const source = readFileSync(join(folder, file), 'utf8');
      for (const english of textsInSource(file, source, !enginePackage)) add(english, part);
    }
  }

  const page = readFileSync(join(root, 'apps/client/index.html'), 'utf8');
  for (const english of pageTexts(withTooOldNotice(page))) add(english);
  addFolder(join(root, 'apps/client/src'));
  addFolder(join(root, 'game/features'));
  for (const name of ENGINE_PACKAGES) {
    const installed = join(root, 'node_modules/@tidewake', name);
    // A game made from the starter has only the engine's build.
    addFolder(join(installed, existsSync(join(installed, 'src')) ? 'src' : 'dist'), name);
  }
  return [...found.values()];
}
