import { inspect } from 'node:util';
import { parseOrKeep } from '../values.ts';

type SqliteValue = null | string | number | bigint | Uint8Array;

/**
 * A query's parameter as SQLite should get it, to store and compute as Postgres does. libsql aborts the whole process
 * at a type that it does not know, and takes every number for a float.
 */
export function toSqlite(value: unknown): SqliteValue {
  if (value === null || value === undefined) return null;
  if (typeof value === 'boolean') return BigInt(value);
  if (typeof value === 'bigint') return BigInt.asIntN(64, value) === value ? value : String(value);
  // SQLite would store NaN as null, and libsql would read a text only up to its first NUL.
  if (typeof value === 'number' && !Number.isNaN(value))
    return Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof value === 'string' && !value.includes('\0')) return value;
  if (value instanceof Date) return value.toISOString();
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength).slice();
  const json = typeof value === 'object' ? (JSON.stringify(value) as string | undefined) : undefined;
  if (json !== undefined) return json;
  throw new TypeError(`The database cannot take ${inspect(value, { maxStringLength: 40 })} as a value`);
}

/** As `current_timestamp` writes a time, which is in UTC. */
const BARE_TIME = /^\d{4}-\d\d-\d\d[ T][\d:.]+$/;

/** A result's value as Postgres gives it for a column of that declared type. */
export function fromSqlite(value: unknown, type: string | null): unknown {
  if (value instanceof ArrayBuffer) return Buffer.from(value);
  if (typeof value === 'bigint') {
    if (/^bool/i.test(type ?? '')) return value !== 0n;
    // No number could hold it exactly.
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  }
  if (typeof value !== 'string' || type === null) return value;
  // SQLite lets any text into any column, and what does not parse stays text.
  if (/^json/i.test(type)) return parseOrKeep(value);
  if (!/^(timestamp|date$)/i.test(type)) return value;
  const date = new Date(BARE_TIME.test(value) ? `${value}Z` : value);
  return Number.isNaN(date.getTime()) ? value : date;
}
