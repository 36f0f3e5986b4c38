import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ModifierFlags } from 'typescript/ast';
import { API, SymbolFlags, type Checker, type Symbol } from 'typescript/sync';

export interface PublicName {
  name: string;
  isDocumented: boolean;
  /** Those of an interface or a class. */
  members: PublicName[];
}

interface Manifest {
  name: string;
  exports: Record<string, { '@tidewake/source': string }>;
}

/** Asks the compiler for the names of each entry point that a game may import. */
export function readApi(root: string): Map<string, PublicName[]> {
  const compiler = new API({ cwd: root });
  const entryPoints = new Map<string, PublicName[]>();
  for (const folder of readdirSync(join(root, 'packages'))) {
    const inPackage = (file: string) => join(root, 'packages', folder, file);
    const manifest: Manifest = JSON.parse(readFileSync(inPackage('package.json'), 'utf8'));
    const config = inPackage('tsconfig.source.json');
    const { program, checker } = compiler
      .createSnapshot({ openProjects: [config] })
      .getConfiguredProject(config)!;

    for (const [path, files] of Object.entries(manifest.exports)) {
      if (path.startsWith('./internal')) continue;
      const module = checker.getSymbolAtLocation(
        program.getSourceFile(inPackage(files['@tidewake/source']))!,
      )!;
      const names = checker.getExportsOfModule(module).map((each) => describeExport(checker, each));
      entryPoints.set(manifest.name + path.slice(1), names.sort(byName));
    }
  }
  compiler.close();
  return entryPoints;
}

function describeExport(checker: Checker, exported: Symbol): PublicName {
  const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const hasMembers = symbol.flags & (SymbolFlags.Interface | SymbolFlags.Class);
  const members = hasMembers ? checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol)) : [];
  const describe = (each: Symbol): PublicName => ({
    name: each.name,
    isDocumented: checker.getDocumentationCommentOfSymbol(each) !== '',
    members: [],
  });
  return {
    ...describe(symbol),
    name: exported.name,
    members: members.filter(isOwnAndPublic).map(describe).sort(byName),
  };
}

/** Leaves out what is private, and what is inherited from a library. */
function isOwnAndPublic({ name, declarations: [declaration] }: Symbol): boolean {
  if (
    !declaration ||
    !/^\w/.test(name) ||
    name.startsWith('__') ||
    !/\/packages\/[^/]+\/src\//.test(declaration.path)
  )
    return false;
  const node = declaration.resolve()!;
  return !(
    'modifierFlags' in node && Number(node.modifierFlags) & ModifierFlags.NonPublicAccessibilityModifier
  );
}

const byName = (a: PublicName, b: PublicName) => a.name.localeCompare(b.name, 'en');
