import { applyEdits, findNodeAtLocation, type Edit, type JSONPath, type Node } from 'jsonc-parser';
import { endOf, syntaxTree, tokensOf } from '../data/index.ts';

const insert = (offset: number, content: string): Edit => ({ offset, length: 0, content });
const remove = (offset: number, end: number): Edit => ({ offset, length: end - offset, content: '' });

/**
 * Sets one key of a JSON5 text, or adds to the end of a list, or removes either for undefined, and touches nothing else.
 * The library's own `modify` spreads a list over many lines, and drops or moves the comments beside a key.
 */
export function setValue(text: string, path: JSONPath, value: unknown): string {
  const tree = syntaxTree(text);
  const node = findNodeAtLocation(tree, path);
  if (value === undefined) {
    if (!node) return text;
    return applyEdits(text, removeProperty(text, node.parent!.type === 'array' ? node : node.parent!));
  }
  if (node) return text.slice(0, node.offset) + onOneLine(value) + text.slice(endOf(node));

  const [parentPath, key] = [path.slice(0, -1), path.at(-1)!];
  const parent = findNodeAtLocation(tree, parentPath);
  if (!parent) return setValue(text, parentPath, { [key]: value });
  const name = parent.type === 'array' ? '' : `${JSON.stringify(key)}: `;
  return applyEdits(text, addProperty(text, parent, name + onOneLine(value)));
}

function onOneLine(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replaceAll(/(?<=\[)\n *|\n *(?=\])/g, '')
    .replaceAll(/\n */g, ' ');
}

/** Where the comma after a property is, if it has one. */
function commaAfter(text: string, property: Node): number | undefined {
  const [next] = tokensOf(text.slice(endOf(property)));
  return next?.token === ',' ? endOf(property) + next.offset : undefined;
}

function addProperty(text: string, object: Node, property: string): Edit[] {
  const last = object.children?.at(-1);
  if (!last) return [insert(object.offset + 1, ` ${property} `)];
  const lineStart = /\r?\n[ \t]*$/.exec(text.slice(0, last.offset))?.[0];
  if (lineStart === undefined) return [insert(endOf(last), `, ${property}`)];

  // The new line goes after any comment that follows the last property.
  const end = text.slice(0, endOf(object) - 1).trimEnd().length;
  if (commaAfter(text, last) !== undefined) return [insert(end, `${lineStart}${property},`)];
  return [insert(endOf(last), ','), insert(end, lineStart + property)];
}

function removeProperty(text: string, property: Node): Edit[] {
  const siblings = property.parent!.children!;
  const previous = siblings[siblings.indexOf(property) - 1];
  const comma = commaAfter(text, property) ?? (previous && commaAfter(text, previous));
  // The line break before it stays if more follows on its line, which a comment above would swallow.
  const endsLine = /^\s*,?[ \t]*\r?\n/.test(text.slice(endOf(property)));
  const start = text.slice(0, property.offset).replace(endsLine ? /\s+$/ : /[ \t]$/, '').length;
  return [remove(start, endOf(property)), ...(comma === undefined ? [] : [remove(comma, comma + 1)])];
}
