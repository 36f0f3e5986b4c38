import { Program, buildGame, cleanEnvironment } from '@tidewake/tools/internal/servers';

/** Runs `tidewake admin` on a server's database, to its end. */
export async function runAdmin(
  database: string,
  args: readonly string[],
): Promise<{ code: number | null; output: string }> {
  const main = await buildGame({ client: false });
  const program = new Program(process.execPath, [main, 'admin', ...args], {
    env: { ...cleanEnvironment(), DATABASE_URL: database },
  });
  return { code: await program.exited, output: program.output };
}
