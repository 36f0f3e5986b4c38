import { inspect } from 'node:util';
import type { Room } from '@colyseus/core';
import {
  $changes,
  $childType,
  ArraySchema,
  MapSchema,
  Metadata,
  Schema,
  type ChangeTree,
} from '@colyseus/schema';
import type { Feature, FeatureFaults } from '@tidewake/schema/internal';
import { perObject } from '../per-object.ts';
import { serializerOf } from './serializer.ts';

/** Of the text in one object of the state, or of one list or map. One that outgrows the encoder's buffer arrives corrupt. */
const MOST_BYTES = 256 * 1024;
/** The most that a number takes, or what goes before a text. */
const ENTRY_BYTES = 9;

/** What is wrong with an object of the state, and how to take that out. */
interface Flaw {
  problem: string;
  drop(): void;
}

const bytesOf = (value: unknown): number => (typeof value === 'string' ? Buffer.byteLength(value) : 0);

/**
 * Colyseus checks the type of a schema's field, but not that of an entry in a list or map, nor any size. One bad value
 * would break every later patch and join, so this takes it out just before the state is encoded, and names its feature.
 */
export function guardState(room: Room, features: readonly Feature[], faults: FeatureFaults): void {
  const serializer = serializerOf(room);

  function ownerOf({ ref, parent }: ChangeTree): string | undefined {
    const owner = features.find(({ state }) => Object.values(state).some((own) => ref.constructor === own));
    return owner?.name ?? (parent && ownerOf(parent[$changes]!));
  }

  function dropFlaws(): void {
    for (let node = serializer.encoder.root.changes.next; node; node = node.next) {
      const { ref, encDescriptor } = node.changeTree;
      const flaw = encDescriptor.isSchema ? flawInSchema(ref as Schema) : flawInCollection(ref);
      const owner = flaw && ownerOf(node.changeTree);
      if (!owner) continue;
      flaw.drop();
      faults.report(owner, new TypeError(`${flaw.problem}, and was dropped from the replicated state`));
    }
  }

  for (const method of ['applyPatches', 'getFullState']) {
    const encode = Reflect.get(serializer, method) as (...args: unknown[]) => unknown;
    Reflect.set(serializer, method, (...args: unknown[]) => {
      dropFlaws();
      return encode.apply(serializer, args);
    });
  }
}

const textFieldsOf = perObject((type: object) => {
  const types = Metadata.getFields(type) as Record<string, unknown>;
  return Object.keys(types).filter((field) => types[field] === 'string');
});

function flawInSchema(schema: Schema): Flaw | undefined {
  let bytes = 0;
  for (const field of textFieldsOf(schema.constructor)) {
    bytes += bytesOf(Reflect.get(schema, field));
    if (bytes > MOST_BYTES) return tooLong(schema, field);
  }
  return undefined;
}

const tooLong = (schema: Schema, field: string): Flaw => ({
  problem: `The text in "${field}" is over ${MOST_BYTES} bytes`,
  drop: () => void Reflect.set(schema, field, ''),
});

function flawInCollection(collection: unknown): Flaw | undefined {
  if (!(collection instanceof MapSchema || collection instanceof ArraySchema)) return undefined;
  const type: unknown = Reflect.get(collection, $childType);
  const misfits: (string | number)[] = [];
  let [bytes, example]: [number, unknown] = [0, undefined];
  collection.forEach((value: unknown, key: string | number) => {
    bytes += ENTRY_BYTES + bytesOf(key) + bytesOf(value);
    if (fits(value, type)) return;
    misfits.push(key);
    example = value;
  });

  if (bytes > MOST_BYTES)
    return { problem: `A list or map is over ${MOST_BYTES} bytes`, drop: () => collection.clear() };
  if (misfits.length === 0) return undefined;
  return {
    problem: `${inspect(example, { depth: 0 })} is not of the type of its list or map`,
    drop() {
      for (const key of misfits.toReversed()) {
        if (collection instanceof MapSchema) collection.delete(String(key));
        else collection.splice(Number(key), 1);
      }
    },
  };
}

function fits(value: unknown, type: unknown): boolean {
  if (typeof type === 'function') return value instanceof Schema;
  if (typeof type !== 'string' || type === 'boolean') return true;
  if (type === 'string') return typeof value === 'string';
  return typeof value === (type.startsWith('big') ? 'bigint' : 'number');
}
