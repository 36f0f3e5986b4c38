// Finds where a game's code goes round the engine's public names.
import { Visitor, parseSync } from 'vite';

const PRIVATE_IMPORT =
  /^@tidewake\/[^/]+\/(internal|src|dist)\b|\/(packages|node_modules)\/|^@colyseus\/(?!schema$)/;
const DECLARES_STATE = /^(schema|t|SchemaType)$/;
const SEARCHES_THE_PAGE = /^(querySelector(All)?|getElements?By\w+|closest|parentElement|parentNode)$/;

/** With `importsOnly`, for tests and scripts, it looks at nothing else. */
export function shortcutsInCode(path: string, source: string, { importsOnly = false } = {}): string[] {
  const found: string[] = [];
  const report = ({ start }, what: string) =>
    void found.push(`${path}:${source.slice(0, start).split('\n').length}: ${what}`);
  const checkImport = (node: { start: number; source?; specifiers?: { imported? }[] }) => {
    const from = node.source?.value ?? '';
    const takesMore =
      from === '@colyseus/schema' &&
      !node.specifiers?.every((each) => DECLARES_STATE.test(each.imported?.name));
    if (PRIVATE_IMPORT.test(from) || takesMore) report(node, `a private import from ${from}`);
  };
  const checkMember = (node, owner: string | undefined, name: string) => {
    if (SEARCHES_THE_PAGE.test(name)) report(node, 'a search of the page');
    if (name === 'client' || (name === 'room' && /connection/i.test(owner ?? '')))
      report(node, 'a reach into Colyseus');
  };
  const nameOf = (node) => node?.name ?? node?.value ?? node?.property?.name;

  const { program, comments } = parseSync(path, source);
  new Visitor({
    ImportDeclaration: checkImport,
    ImportExpression: checkImport,
    ExportNamedDeclaration: checkImport,
    ExportAllDeclaration: checkImport,
    ...(!importsOnly && {
      TSAsExpression: (node) => node.typeAnnotation.typeName?.name !== 'const' && report(node, 'a cast'),
      TSTypeAssertion: (node) => report(node, 'a cast'),
      TSNonNullExpression: (node) => report(node, 'a cast with !'),
      TSAnyKeyword: (node) => report(node, 'the type any'),
      MemberExpression: (node) => checkMember(node, nameOf(node.object), nameOf(node.property)),
      VariableDeclarator({ id, init }) {
        for (const each of id.properties ?? []) checkMember(each, nameOf(init), nameOf(each.key));
      },
    }),
  }).visit(program);
  for (const comment of comments)
    if (/^\s*@ts-/.test(comment.value)) report(comment, 'a silenced type error');
  return found;
}

/** The selectors of a style sheet, nested ones too, without the steps of animations. */
function selectorsIn(css: string): string[] {
  const bare = css.replaceAll(/\/\*[^]*?\*\/|url\([^)]*\)|"[^"]*"|'[^']*'/g, '');
  return [...bare.matchAll(/([^{};]+)\{/g)]
    .map(([, prelude]) => prelude.trim())
    .filter((prelude) => !/^(@|from\b|to\b|[\d.]+%)/.test(prelude))
    .flatMap((prelude) => prelude.split(/,(?![^(]*\))/).map((selector) => selector.trim()));
}

const classesOf = (selector: string) => [...selector.matchAll(/\.([a-z_][\w-]*)/gi)].map(([, name]) => name);

export const classesIn = (css: string): string[] => selectorsIn(css).flatMap(classesOf);

/** A selector is the game's own if it has a class of the game's, and no part of it has the engine's classes alone. */
export function shortcutsInStyles(path: string, css: string, engineClasses: ReadonlySet<string>): string[] {
  const hasOwnClass = (part: string) => classesOf(part).some((name) => !engineClasses.has(name));
  const isOwnPart = (part: string) => part.startsWith('&') || hasOwnClass(part);
  const isOwn = (selector: string) => {
    const parts = selector.split(/[\s>+~]+(?![^(]*\))/);
    return parts.some(isOwnPart) && parts.every((part) => isOwnPart(part) || !/[.#]/.test(part));
  };
  return selectorsIn(css)
    .filter((selector) => selector !== ':root' && !isOwn(selector))
    .map((selector) => `${path}: "${selector}" can match a piece of the engine`);
}
