import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { npmProgram } from '../run.js';

export interface Manifest {
  name: string;
  version: string;
  /** The starter that a game was made from, if not the plain one. */
  starter?: string;
  scripts?: Record<string, string>;
  files?: string[];
  exports?: Record<string, Record<string, string>>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

/** Editors on Windows may start a file with a byte order mark, which `trim` removes. */
export const parseManifest = (content: Buffer): Manifest => JSON.parse(content.toString().trim()) as Manifest;

export const readJson = <Value>(path: string): Value => JSON.parse(readFileSync(path, 'utf8')) as Value;
export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** What Finder and Explorer leave in the folders that they show. */
export const isFileManagerLitter = (path: string): boolean =>
  /^(\.DS_Store|\._.*|Thumbs\.db|desktop\.ini)$/.test(basename(path));

/** Ends the command with one line that says why. */
export function refuse(reason: string): never {
  console.error(reason);
  process.exit(1);
}

/** Gives what `read` returns, or ends the command with its error's message. */
export function orRefuse<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    refuse((error as Error).message);
  }
}

/** npm runs scripts in the repository's root, and a path should start where the user typed it. */
export const fromUser = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

/** A path as it must be typed in a shell. */
export const asArgument = (path: string): string => (/\s/.test(path) ? `"${path}"` : path);

/** Runs npm in another project. If it fails, the error holds what it printed, and its cause is the signal that killed it, if one did. */
export function npmIn(folder: string, ...args: string[]): void {
  // The npm that runs this script passes its own project, and that one's settings, down through the environment.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(local_)?prefix$/i.test(name)),
  );
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, [npmProgram(), ...args], {
    cwd: folder,
    env,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0)
    throw new Error(`npm ${args[0]} failed in ${folder}:\n${stdout}${stderr}`, { cause: signal });
}

export const INSTALL = [
  'install',
  '--include=dev',
  '--ignore-scripts',
  '--prefer-offline',
  '--no-audit',
  '--no-fund',
  // Otherwise a caller's --silent would hide why it failed.
  '--loglevel=error',
];
