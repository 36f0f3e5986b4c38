import type { z } from 'zod';
import { runningFeature } from '../faults/index.ts';
import type { Log } from '../observe/index.ts';
import { perPlayer, type Player } from './player.ts';

/** The state that the systems of one island keep as a part of each hero's stay. */
export class KeptState {
  /** The feature that keeps each name. */
  private readonly owners = new Map<string, string | undefined>();

  constructor(private readonly log: Log) {}

  declare<Schema extends z.ZodObject>(name: string, schema: Schema): (player: Player) => z.output<Schema> {
    if (this.owners.has(name)) throw new Error(`Two systems keep "${name}" for each hero. Rename one.`);
    if (!schema.safeParse({}).success) throw new Error(`Give every field that "${name}" keeps a default.`);
    const feature = runningFeature();
    this.owners.set(name, feature);

    return perPlayer(({ id, kept }) => {
      const { data, error } = schema.safeParse(kept[name] ?? {});
      if (error)
        this.log.warn({ hero: id, feature, name }, 'What was kept for a hero does not fit its schema');
      const state = data ?? schema.parse({});
      kept[name] = state;
      return state;
    });
  }

  ownerOf(name: string): string | undefined {
    return this.owners.get(name);
  }
}
