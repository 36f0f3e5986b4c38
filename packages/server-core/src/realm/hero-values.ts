import { Refusal, type Own } from '@tidewake/schema';
import { FeatureError, unshared, type Feature, type FeatureTypes } from '@tidewake/schema/internal';
import { z } from 'zod';
import { asFeature, faultsIn, runningFeature } from '../faults/index.ts';
import type { Log } from '../observe/index.ts';
import { readValues, writeValue, type StoredHero, type Transaction } from '../storage/index.ts';

/** As JSON. The whole value goes to the database and to its owner with each change. */
const MOST_CHARACTERS = 64 * 1024;

type Value = Record<string, unknown>;

/** What the features store for one hero. Every change is committed before it is shown. */
export class HeroValues {
  private readonly values = new Map<Feature, unknown>();

  constructor(
    private readonly stored: StoredHero,
    private readonly own: Own,
    features: readonly Feature[],
    log: Log,
  ) {
    for (const feature of features) {
      const { name, stored: format } = feature;
      if (!format) continue;
      // Its transforms and refinements are the feature's own code.
      const { data, error } =
        faultsIn(log).run(name, () => format.safeParse(stored.values[name] ?? {})) ?? {};
      if (error) {
        const details = { hero: stored.id, feature: name, reason: z.prettifyError(error) };
        log.error(details, 'A stored value does not pass its schema, and is left as it is');
      }
      faultsIn(log).run(name, () => this.show(feature, data ?? format.parse({})));
    }
  }

  read<Types extends FeatureTypes>(feature: Feature<Types>): Readonly<Types['stored']> {
    return this.values.get(feature) as Readonly<Types['stored']>;
  }

  async update<Types extends FeatureTypes>(
    feature: Feature<Types>,
    change: (value: Types['stored']) => Partial<Types['stored']>,
    transaction?: Transaction,
  ): Promise<void> {
    if (!transaction) {
      return asFeature(runningFeature() ?? feature.name, () =>
        this.stored.write((opened) => this.update(feature, change, opened)),
      );
    }
    const { name, stored: format } = feature;
    if (!format) throw new FeatureError(name, 'has no "stored" schema to update');
    const onCommit = this.stored.commitHookOf(transaction);

    const saved = ((await readValues(transaction, this.stored.id))[name] ?? {}) as Value;
    const before = unshared(format.safeParse(saved).data);
    if (!before)
      throw new Refusal('What is saved for your {name} cannot be read, so it cannot be changed.', { name });
    const changed = format.parse({ ...before, ...change(before) });
    // Keys that the schema has dropped stay, in case it takes them up again.
    const dropped = Object.entries(saved).filter(([key]) => !(key in format.shape));
    const json = JSON.stringify({ ...Object.fromEntries(dropped), ...changed });
    if (json.length > MOST_CHARACTERS)
      throw new FeatureError(name, `cannot store more than ${MOST_CHARACTERS} characters for a hero`);
    // What JSON does not carry, such as a Date, fails here and not at the hero's next join.
    const after = format.parse(JSON.parse(json));

    await writeValue(transaction, this.stored.id, name, json);
    onCommit(() => this.show(feature, after));
  }

  private show(feature: Feature, value: unknown): void {
    this.values.set(feature, unshared(value));
    this.own.stored.set(feature.name, JSON.stringify(value));
  }
}
