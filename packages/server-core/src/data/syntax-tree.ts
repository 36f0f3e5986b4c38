import JSON5 from 'json5';
import type { Node, NodeType } from 'jsonc-parser';

/** A comment, text in either kind of quotes, a punctuation mark, or a word such as a number or a bare key. */
const TOKEN = /\/\/.*|\/\*[^]*?\*\/|"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*'|[{}[\]:,]|[^\s{}[\]:,/]+/g;

export const endOf = (node: Node): number => node.offset + node.length;

/** The tokens of a JSON5 text, without its comments. */
export function* tokensOf(text: string): Generator<{ token: string; offset: number }, void> {
  for (const { 0: token, index: offset } of text.matchAll(TOKEN))
    if (!token.startsWith('/')) yield { token, offset };
}

/**
 * Where each key and value is in a text that `JSON5.parse` has accepted. The tree is that of jsonc-parser,
 * whose own parser cannot read `.5`, single quotes or bare keys.
 */
export function syntaxTree(text: string): Node {
  const tokens = [...tokensOf(text)].filter(({ token }) => token !== ':' && token !== ',');
  let next = 0;

  function readValue(): Node {
    const { token, offset } = tokens[next++]!;
    if (token !== '{' && token !== '[') return leaf(JSON5.parse(token), offset, token.length);
    const isObject = token === '{';
    const children: Node[] = [];
    while (tokens[next]!.token !== (isObject ? '}' : ']'))
      children.push(isObject ? readProperty() : readValue());
    return branch(isObject ? 'object' : 'array', children, offset, tokens[next++]!.offset + 1);
  }

  function readProperty(): Node {
    const { token, offset } = tokens[next++]!;
    const [key] = Object.keys(JSON5.parse(`{${token}:0}`));
    const value = readValue();
    return branch('property', [leaf(key, offset, token.length), value], offset, endOf(value));
  }

  return readValue();
}

function leaf(value: unknown, offset: number, length: number): Node {
  return { type: value === null ? 'null' : (typeof value as NodeType), value, offset, length };
}

function branch(type: NodeType, children: Node[], offset: number, end: number): Node {
  const parent = { type, children, offset, length: end - offset };
  for (const child of children) Object.assign(child, { parent });
  return parent;
}
