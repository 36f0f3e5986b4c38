// Writes the list of the engine's public names. With --check, compares it instead. Either way, each name needs a doc comment.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readApi, type PublicName } from './read-api.ts';

const LIST = 'public-api.txt';
/** Members that a comment could only repeat. */
const SELF_EVIDENT = new Set(['x', 'y', 'z', 'id', 'name', 'kind', 'position', 'dispose']);
const root = join(import.meta.dirname, '../..');
const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

const withMembers = ({ name, isDocumented, members }: PublicName) => [
  { name, isDocumented },
  ...members
    .filter((member) => !SELF_EVIDENT.has(member.name))
    .map((member) => ({ ...member, name: `${name}.${member.name}` })),
];

const api = [...readApi(root)];
const problems = api.flatMap(([entryPoint, names]) => {
  const bare = names.flatMap(withMembers).filter((each) => !each.isDocumented);
  return bare.length > 0
    ? `${entryPoint} has no doc comment on: ${bare.map((each) => each.name).join(', ')}`
    : [];
});

const lineOf = ({ name, members }: PublicName) =>
  members.length > 0 ? `  ${name} { ${members.map((each) => each.name).join(', ')} }` : `  ${name}`;
const list = [
  `The engine's ${api.flatMap(([, names]) => names).length} public names. "npm run api" writes this file.`,
  ...api.flatMap(([entryPoint, names]) => ['', entryPoint, ...names.map(lineOf)]),
];

if (check) {
  const committed = readFileSync(join(root, LIST), 'utf8').trimEnd().split(/\r?\n/);
  if (committed.join() !== list.join()) {
    problems.push(
      `The public names differ from ${LIST}. If that is meant, run "npm run api".`,
      ...committed.filter((line) => !list.includes(line)).map((line) => `- ${line}`),
      ...list.filter((line) => !committed.includes(line)).map((line) => `+ ${line}`),
    );
  }
} else writeFileSync(join(root, LIST), `${list.join('\n')}\n`);

for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
