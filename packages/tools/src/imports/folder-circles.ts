import type { Import } from './read-imports.ts';

/** Finds folders of one package that import each other, at any depth. A file beside folders counts as one of them. */
export function findFolderCircles(imports: readonly Import[]): string[] {
  const edges = new Map<string, Map<string, Import>>();
  for (const each of imports) {
    if (!each.target) continue;
    const [from, to] = [each.file.split('/'), each.target.split('/')];
    const fork = from.findIndex((step, index) => step !== to[index]) + 1;
    // Two files of one folder may use each other's types. The linter's own rule covers their values.
    if (fork === 0 || (fork === from.length && fork === to.length)) continue;
    const [upper, lower] = [from.slice(0, fork).join('/'), to.slice(0, fork).join('/')];
    edges.set(upper, (edges.get(upper) ?? new Map<string, Import>()).set(lower, each));
  }

  const problems: string[] = [];
  const done = new Set<string>();
  function visit(path: readonly string[]): void {
    const node = path.at(-1)!;
    if (done.has(node)) return;
    for (const [next, { file, line }] of edges.get(node) ?? []) {
      if (!path.includes(next)) visit([...path, next]);
      else {
        const circle = [...path.slice(path.indexOf(next)), next].map((step) => step.split('/').at(-1));
        problems.push(`${file}:${line}: this import closes a circle: ${circle.join(' → ')}`);
      }
    }
    done.add(node);
  }
  for (const node of edges.keys()) visit([node]);
  return problems;
}
