import type * as z from 'zod';
import { cameraFile, type CameraConfig } from './schema.ts';
import { cameraSettings } from './settings.ts';

/** `path` is a dotted key, such as `chase.pitch`. `message` is a whole sentence that starts with it. */
export type ConfigProblem = { path: string; message: string };

/** Thrown by `parseCameraConfig`. Its message has one line for each problem. */
export class CameraConfigError extends Error {
  override readonly name = 'CameraConfigError';

  constructor(
    /** Every mistake in the config, not only the first. */
    readonly problems: ConfigProblem[],
  ) {
    super(problems.map(({ message }) => message).join('\n'));
  }
}

/** Checks a parsed camera file and fills in its defaults. Throws a CameraConfigError that names every bad field. */
export function parseCameraConfig(input: unknown): { config: CameraConfig; warnings: ConfigProblem[] } {
  const result = cameraFile.safeParse(input, { reportInput: true });
  const problems = [...(result.error?.issues.flatMap(describeIssue) ?? []), ...unlistedMode(input)];
  if (!result.success || problems.length > 0) throw new CameraConfigError(problems);

  const { $schema: _, mode, modes, ...settings } = result.data;
  const config = { mode: mode ?? modes[0]!, modes: [...new Set(modes)], ...settings };
  return { config, warnings: unsafeSettings(config) };
}

/** Apart from the schema, so that it is reported along with any other mistakes. */
function unlistedMode(input: unknown): ConfigProblem[] {
  const { mode, modes } = cameraFile.pick({ mode: true, modes: true }).loose().safeParse(input).data ?? {};
  if (!mode || !modes || modes.includes(mode)) return [];
  return [{ path: 'mode', message: `mode is "${mode}", which is not in modes (${modes.join(', ')})` }];
}

function unsafeSettings(config: CameraConfig): ConfigProblem[] {
  return cameraSettings(config).flatMap(({ path, holder, key, tuning }) => {
    const value = holder[key];
    if (!tuning?.safe || typeof value !== 'number') return [];
    const [min, max] = tuning.safe;
    if (value >= min && value <= max) return [];
    return { path, message: `${path} is ${value}, outside its safe range of ${min} to ${max}` };
  });
}

function describeIssue(issue: z.core.$ZodIssue): ConfigProblem[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => {
      const path = [...issue.path, key].join('.');
      return { path, message: `${path} is not a camera setting` };
    });
  }
  const path = issue.path.join('.');
  return [{ path, message: `${path || 'The camera config'} is ${show(issue.input)}, but ${demand(issue)}` }];
}

function demand(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'too_small':
      if (issue.origin === 'array') return 'must list at least one camera';
      return `must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`;
    case 'too_big':
      return `must be at most ${issue.maximum}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'invalid_type':
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    default:
      return `is not valid: ${issue.message}`;
  }
}

const TYPE_NAMES: Partial<Record<string, string>> = {
  number: 'a finite number',
  boolean: 'true or false',
  string: 'text',
  array: 'a list',
  object: 'an object',
};

function show(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'a list';
  if (typeof value === 'string') return JSON.stringify(value);
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
