import type { Motion } from './hero.ts';

type Fields = Record<string, unknown>;

/**
 * The same fields in a plain object, to step. All schema fields share one getter and one setter, which V8 cannot
 * inline, so a step on a schema takes twice as long. JSON gives the object a fixed shape, where adding each key would
 * make it a hash table.
 */
export function plainMotion(motion: Motion): Motion {
  return JSON.parse(JSON.stringify(motion)) as Motion;
}

/** Of a plain object only: a schema's fields are not its own properties. */
export function copyMotion(plain: Motion): Motion & Fields {
  return Object.assign({} as Fields, plain);
}

/** @param plain a plain object, whose keys are the ones compared */
export function isSameMotion(plain: Motion, other: Motion): boolean {
  for (const field in plain) {
    if ((plain as unknown as Fields)[field] !== (other as unknown as Fields)[field]) return false;
  }
  return true;
}
