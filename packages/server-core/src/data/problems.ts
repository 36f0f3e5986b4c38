import { findNodeAtLocation, getNodePath, type JSONPath, type Node } from 'jsonc-parser';
import { z } from 'zod';
import { StartupError } from '../startup-error.ts';
import { showPath, type DataFile } from './data-file.ts';
import { syntaxTree } from './syntax-tree.ts';

export interface Problem {
  path: readonly PropertyKey[];
  /** A sentence that names the field. */
  message: string;
}

const MOST_SHOWN = 20;

function positionOf(text: string, { offset }: Node): { line: number; column: number } {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}

/** `file:line:column` of a field, or of the nearest thing around it that the file has. */
function locate(file: DataFile, path: Problem['path']): string {
  const tree = syntaxTree(file.text);
  const nodes = path.map((_key, end) => findNodeAtLocation(tree, path.slice(0, end + 1) as JSONPath));
  const node = nodes.findLast(Boolean) ?? tree;
  const { line, column } = positionOf(file.text, node.parent?.type === 'property' ? node.parent : node);
  return `${showPath(file.path)}:${line}:${column}`;
}

export function describeProblem(file: DataFile, { path, message }: Problem): string {
  return `${locate(file, path)}: ${message}`;
}

export function problemsError(file: DataFile, problems: readonly Problem[]): StartupError {
  const lines = problems.slice(0, MOST_SHOWN).map((problem) => describeProblem(file, problem));
  if (problems.length > MOST_SHOWN) lines.push(`and ${problems.length - MOST_SHOWN} more`);
  return new StartupError(lines.join('\n'));
}

/** The first key under `node` that its object has had before. */
function findRepeatedKey(node: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of node.children ?? []) {
    if (child.type === 'property') {
      const key = child.children![0]!;
      if (seen.has(key.value)) return key;
      seen.add(key.value);
    }
    const repeated = findRepeatedKey(child);
    if (repeated) return repeated;
  }
  return undefined;
}

/** JSON lets the last of two equal keys win, so an edit to the first would silently do nothing. */
export function refuseRepeatedKeys(file: DataFile): void {
  const key = findRepeatedKey(syntaxTree(file.text));
  if (!key) return;
  const message = `"${key.value}" is given again on line ${positionOf(file.text, key).line}`;
  throw problemsError(file, [{ path: getNodePath(key), message }]);
}

/** Parses `value`, which came from `file`, and names every bad field if it fails. */
export function check<Output>(file: DataFile, schema: z.ZodType<Output>, value = file.value): Output {
  const result = schema.safeParse(value, {
    error: (issue) => (issue.input === undefined ? 'is missing' : undefined),
  });
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue): Problem[] =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({ path: [...issue.path, key], message: 'is not a known key' }))
      : [issue],
  );
  throw problemsError(
    file,
    problems.map(({ path, message }) => ({
      path,
      message: path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
    })),
  );
}
