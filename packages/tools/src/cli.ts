// What a project's npm scripts run. Each command loads only what it needs.
import { ROOT } from './project.ts';

const COMMANDS: Record<string, (args: string[]) => Promise<unknown>> = {
  build: async (args) => (await import('./build/index.ts')).buildApps(...args),
  dev: async (args) => (await import('./dev/run-dev.ts')).runDev(args),
  schemas: async () => (await import('./schemas/json-schemas.ts')).writeJsonSchemas(),
  async imports() {
    const problems = await (await import('./imports/check-imports.ts')).checkImports(ROOT);
    for (const problem of problems) console.error(problem);
    if (problems.length > 0) process.exitCode = 1;
  },
};

const [name = '', ...args] = process.argv.slice(2);
const command = COMMANDS[name];
if (!command) {
  console.error(`There is no tool "${name}". The choices are ${Object.keys(COMMANDS).join(', ')}.`);
  process.exit(1);
}
await command(args);
