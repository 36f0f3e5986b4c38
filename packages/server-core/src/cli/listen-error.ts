import { StartupError } from '../startup-error.ts';

/** Turns a failed `listen` into advice. Any other error comes back as it was. */
export function explainListenError(error: unknown, host: string, port: number, flagPrefix = '--'): unknown {
  const { code, syscall }: Partial<NodeJS.ErrnoException> = error instanceof Error ? error : {};
  if (syscall !== 'listen' && syscall !== 'getaddrinfo') return error;
  const otherPort = `choose another with ${flagPrefix}port`;
  if (code === 'EADDRINUSE') {
    return new StartupError(`Port ${port} is already in use. Stop the program that has it, or ${otherPort}.`);
  }
  if (code === 'EACCES') return new StartupError(`This user may not listen on port ${port}: ${otherPort}.`);
  return new StartupError(`${flagPrefix}host ${host} is not an address of this machine (${code}).`);
}
