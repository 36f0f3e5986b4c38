import type { z } from 'zod';
import { runningFeature } from '../faults/index.ts';
import type { Log } from '../observe/index.ts';
import type { EnginePlayer } from './player.ts';
import { perPlayer, type Player } from './public-player.ts';

/** The state that the systems of one room keep for each hero, with `realm.keep`. */
export class KeptState {
  /** The feature that keeps each name. */
  private readonly owners = new Map<string, string | undefined>();
  /** The names whose state ends with a hero's session. */
  readonly resetOnLogout = new Set<string>();

  constructor(private readonly log: Log) {}

  declare<Schema extends z.ZodObject>(
    name: string,
    schema: Schema,
    resetOnLogout: boolean,
  ): (player: Player) => z.output<Schema> {
    if (this.owners.has(name)) throw new Error(`Two systems keep "${name}" for each hero. Rename one.`);
    if (!schema.safeParse({}).success) throw new Error(`Give every field that "${name}" keeps a default.`);
    const feature = runningFeature();
    this.owners.set(name, feature);
    if (resetOnLogout) this.resetOnLogout.add(name);

    return perPlayer((player) => {
      const { id, kept } = player as EnginePlayer;
      const { data, error } = schema.safeParse(kept[name] ?? {});
      if (error)
        this.log.warn({ hero: id, feature, name }, 'What was kept for a hero does not fit its schema');
      const state = data ?? schema.parse({});
      kept[name] = state;
      return state;
    });
  }

  /** The feature that keeps that name, if it is not the engine. */
  ownerOf(name: string): string | undefined {
    return this.owners.get(name);
  }
}
