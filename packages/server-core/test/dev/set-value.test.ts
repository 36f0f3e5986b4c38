import { expect, it } from 'vitest';
import { setValue } from '../../src/dev/set-value.ts';

it.each<[string, string, unknown, string]>([
  ['replaces a list on its line', '{ "b": [0, 0] /* c */ }', [1, 2], '{ "b": [1, 2] /* c */ }'],
  ['adds to a one-line object', '{ "a": 1 }', [1, 2], '{ "a": 1, "b": [1, 2] }'],
  ['adds to an empty object', '{}', { c: 'x, y' }, '{ "b": { "c": "x, y" } }'],
  ['adds a line', '{\n  "a": 1\n}', 2, '{\n  "a": 1,\n  "b": 2\n}'],
  ['adds a line after a comment', '{\r\n\t"a": 1 // a\r\n}', 2, '{\r\n\t"a": 1, // a\r\n\t"b": 2\r\n}'],
  ['keeps to trailing commas', '{\n  "a": 1,\n}', 2, '{\n  "a": 1,\n  "b": 2,\n}'],
  ['removes from the middle of a line', '{ "a": 1, "b": 2, "c": 3 }', undefined, '{ "a": 1, "c": 3 }'],
  ['removes from the end of a line', '{ "a": 1, "b": 2 }', undefined, '{ "a": 1 }'],
  ['removes a line below a comment', '{\n  "a": 1, // a\n  "b": 2\n}', undefined, '{\n  "a": 1 // a\n}'],
  ['replaces among JSON5 numbers', '{ a: .5,\u00A0b: +1/* c */ }', 2, '{ a: .5,\u00A0b: 2/* c */ }'],
  ['looks past what is in text', `{ a: '\\', b: "}//', 'b': 1 }`, 2, `{ a: '\\', b: "}//', 'b': 2 }`],
  ['removes before a no-break space', '{ b: 5.\u00A0, c: 3 }', undefined, '{\u00A0 c: 3 }'],
  ['keeps a brace out of a comment', '{ "a": 1, // a\n"b": 2 }', undefined, '{ "a": 1 // a\n }'],
])('%s', (_, before, value, after) => {
  expect(setValue(before, ['b'], value)).toBe(after);
});

it.each([
  ['the only entry', '[{ "a": 1 }]', 0, '[]'],
  ['the last entry', '[1, 2]', 1, '[1]'],
  ['a line, and not the comment above', '[\n  1, // a\n  2,\n  3\n]', 1, '[\n  1, // a\n  3\n]'],
])('removes from a list %s', (_, before, index, after) => {
  expect(setValue(before, [index], undefined)).toBe(after);
});

it('makes the sections that a key needs', () => {
  expect(setValue('{ "a": 1 }', ['chase', 'pitch'], 0.3)).toBe('{ "a": 1, "chase": { "pitch": 0.3 } }');
});
