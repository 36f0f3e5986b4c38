import { isDeepStrictEqual } from 'node:util';
import { unshared } from '@tidewake/schema/internal';
import { z } from 'zod';
import { runningFeature } from '../faults/index.ts';
import type { Log } from '../observe/index.ts';
import { copyAsJson } from './plain-json.ts';
import type { EnginePlayer } from './player.ts';
import { perPlayer, type Player } from './public-player.ts';

/** The state that the systems of one room keep for each hero, with `realm.keep`. */
export class KeptState {
  private readonly declared = new Map<string, { feature: string | undefined; schema: z.ZodObject }>();
  /** The names whose state ends with a hero's session. */
  readonly resetOnLogout = new Set<string>();

  constructor(private readonly log: Log) {}

  declare<Schema extends z.ZodObject>(
    name: string,
    schema: Schema,
    resetOnLogout: boolean,
  ): (player: Player) => z.output<Schema> {
    if (this.declared.has(name)) throw new Error(`Two systems keep "${name}" for each hero. Rename one.`);
    if (!schema.safeParse({}).success) throw new Error(`Give every field that "${name}" keeps a default.`);
    const feature = runningFeature();
    this.declared.set(name, { feature, schema });
    if (resetOnLogout) this.resetOnLogout.add(name);

    return perPlayer((player) => {
      const { id, kept } = player as EnginePlayer;
      const { data, error } = schema.safeParse(kept[name] ?? {});
      if (error)
        this.log.warn({ hero: id, feature, name }, 'What was kept for a hero does not fit its schema');
      const state = unshared(data ?? schema.parse({}));
      kept[name] = state;
      return state;
    });
  }

  /** The feature that keeps that name, if it is not the engine. */
  ownerOf(name: string): string | undefined {
    return this.declared.get(name)?.feature;
  }

  /**
   * One field as it is saved. Throws if JSON turns it into something that its schema refuses, as it turns a `z.date()`
   * into text. Saved, that would reset the other fields too.
   */
  copyField(name: string, field: string, value: unknown): unknown {
    const copy = copyAsJson(value);
    const format = this.declared.get(name)?.schema.shape[field];
    const error = format && !isDeepStrictEqual(copy, value) && z.safeParse(format, copy).error;
    if (error) throw new TypeError(`As JSON, it does not fit its schema. ${z.prettifyError(error)}`);
    return copy;
  }
}
