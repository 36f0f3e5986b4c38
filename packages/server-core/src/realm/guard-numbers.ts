import { inspect } from 'node:util';
import type { Motion } from '@tidewake/schema';
import type { Vitals } from '@tidewake/sim/internal';

/** Far beyond any map, and small enough that no step can overflow from it. */
const LARGEST = 1e6;

/** The fields that a step computes with. Any other may be infinite, as a count of steps that never runs out. */
const BOUNDED = new Set(['x', 'y', 'z', 'yaw', 'riseSpeed', 'pushX', 'pushZ', 'dashYaw', 'health']);

const VALUES = Symbol('values');

interface Guarded {
  [VALUES]: number[];
}

function refuse(what: string, value: unknown): never {
  throw new RangeError(`${what} cannot be ${inspect(value, { depth: 0 })}`);
}

const isBounded = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= LARGEST;

/** Throws unless this is a number that a position or a height can be. */
export function checkCoordinate(what: string, value: number): void {
  if (!isBounded(value)) refuse(what, value);
}

/** All heroes share these, which lets V8 give them one shape and inline each access. */
const accessors = new Map<string, PropertyDescriptor>();

function accessorFor(field: string, index: number, mapCount: number): PropertyDescriptor {
  const key = `${field} ${index} ${mapCount}`;
  const isMap = (value: number) => Number.isInteger(value) && value >= 0 && value < mapCount;
  const isNumber = (value: number) => typeof value === 'number' && !Number.isNaN(value);
  const fits = field === 'map' ? isMap : BOUNDED.has(field) ? isBounded : isNumber;
  const accessor = accessors.get(key) ?? {
    enumerable: true,
    get(this: Guarded) {
      return this[VALUES][index];
    },
    set(this: Guarded, value: number) {
      if (!fits(value)) refuse(`A hero's ${field}`, value);
      this[VALUES][index] = value;
    },
  };
  accessors.set(key, accessor);
  return accessor;
}

function flagAccessorFor(index: number): PropertyDescriptor {
  const key = `${index}`;
  const accessor = accessors.get(key) ?? {
    enumerable: true,
    get(this: Guarded) {
      return this[VALUES][index] === 1;
    },
    set(this: Guarded, value: boolean) {
      this[VALUES][index] = value ? 1 : 0;
    },
  };
  accessors.set(key, accessor);
  return accessor;
}

/**
 * A copy that throws at whoever writes NaN or the like to it, and keeps what it had. Once in, such a number would
 * spread to every later step and save, with no sign of where it came from.
 */
export function guardNumbers<Fields extends Motion | Vitals>(fields: Fields, mapCount: number): Fields {
  const values: number[] = [];
  const guarded: Record<string, unknown> = Object.defineProperty({}, VALUES, { value: values });
  for (const [field, value] of Object.entries(fields)) {
    if (typeof value === 'number')
      Object.defineProperty(guarded, field, accessorFor(field, values.push(value) - 1, mapCount));
    else if (typeof value === 'boolean')
      Object.defineProperty(guarded, field, flagAccessorFor(values.push(Number(value)) - 1));
    else guarded[field] = value;
  }
  return guarded as Fields;
}

/**
 * The live list behind a guarded motion, in the order of its keys, with 1 and 0 for true and false. It is far quicker
 * to scan than the fields.
 */
export const valuesOf = (motion: Motion): readonly number[] => (motion as Motion & Guarded)[VALUES];
