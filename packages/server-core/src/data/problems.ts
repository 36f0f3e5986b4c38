import { findNodeAtLocation, parseTree, visit, type JSONPath, type ParseError } from 'jsonc-parser';
import { z } from 'zod';
import { StartupError } from '../startup-error.ts';
import { showPath, type DataFile } from './data-file.ts';

export interface Problem {
  path: readonly PropertyKey[];
  /** A sentence that names the field. */
  message: string;
}

const MOST_SHOWN = 20;

/** `file:line:column` of a field, or of the nearest thing around it that the file has. */
function locate(file: DataFile, path: Problem['path']): string {
  const errors: ParseError[] = [];
  const tree = parseTree(file.text, errors, { allowTrailingComma: true });
  // Unquoted keys and the like load, but this parser cannot place them.
  if (!tree || errors.length > 0) return showPath(file.path);

  const nodes = path.map((_key, end) => findNodeAtLocation(tree, path.slice(0, end + 1) as JSONPath));
  const node = nodes.findLast(Boolean) ?? tree;
  const lines = file.text
    .slice(0, (node.parent?.type === 'property' ? node.parent : node).offset)
    .split('\n');
  return `${showPath(file.path)}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
}

export function describeProblem(file: DataFile, { path, message }: Problem): string {
  return `${locate(file, path)}: ${message}`;
}

export function problemsError(file: DataFile, problems: readonly Problem[]): StartupError {
  const lines = problems.slice(0, MOST_SHOWN).map((problem) => describeProblem(file, problem));
  if (problems.length > MOST_SHOWN) lines.push(`and ${problems.length - MOST_SHOWN} more`);
  return new StartupError(lines.join('\n'));
}

/** JSON lets the last of two equal keys win, so an edit to the first would silently do nothing. */
export function refuseRepeatedKeys(file: DataFile): void {
  const seen = new Set<string>();
  const problems: Problem[] = [];
  let readable = true;
  visit(
    file.text,
    {
      onObjectProperty(key, _offset, _length, line, _column, parentPath) {
        const path = [...parentPath(), key];
        const id = JSON.stringify(path);
        if (seen.has(id)) problems.push({ path, message: `"${key}" is given again on line ${line + 1}` });
        seen.add(id);
      },
      onError: () => (readable = false),
    },
    { allowTrailingComma: true },
  );
  if (readable && problems.length > 0) throw problemsError(file, problems.slice(0, 1));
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
