import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gatherFeatures, inStartOrder } from '@tidewake/schema/internal';
import { featureNames, importFeatures } from '../project.ts';
import { checkFeatureImport } from './feature-rules.ts';
import { findFolderCircles } from './folder-circles.ts';
import { readImports, type Import } from './read-imports.ts';

/** Checks that imports point one way: from the apps to the game to the engine, and down through each package. */
export async function checkImports(root: string): Promise<string[]> {
  const problems: string[] = [];
  const report = ({ file, line }: Import, problem: string | undefined) =>
    problem && problems.push(`${file}:${line}: ${problem}`);
  const has = (folder: string) => existsSync(join(root, folder));

  for (const name of has('packages') ? readdirSync(join(root, 'packages')) : []) {
    const folder = `packages/${name}/src`;
    const imports = has(folder) ? readImports(root, folder) : [];
    problems.push(...findFolderCircles(imports));
    for (const each of imports) {
      const leaves = each.target
        ? !each.target.startsWith(`${folder}/`)
        : /^@tidewake\/(game|server|client|bots|e2e)$/.test(each.specifier);
      if (leaves) report(each, 'the engine imports only its own files, and packages below it');
    }
    for (const each of has(`packages/${name}/test`) ? readImports(root, `packages/${name}/test`) : []) {
      if (each.target?.startsWith('packages/') === false)
        report(each, "the engine's tests need nothing of the game");
    }
  }

  const { features } = gatherFeatures(await importFeatures(['shared.ts'], featureNames(root), root));
  const requiredBy = (name: string) =>
    inStartOrder(features.find((each) => each.name === name)?.requires ?? []).map((each) => each.name);
  for (const each of has('game/features') ? readImports(root, 'game/features') : [])
    report(each, checkFeatureImport(each, requiredBy));
  return problems;
}
