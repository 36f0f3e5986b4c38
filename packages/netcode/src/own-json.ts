import type { Own } from '@tidewake/schema';
import { unshared, type Feature, type FeatureTypes } from '@tidewake/schema/internal';
import type { OwnedItem } from '@tidewake/sim';

/** Parses what the owner is sent as JSON. Each value is the same object until its text changes. */
export class OwnJson {
  private readonly parsed = new Map<Feature | 'bag', { json: string | undefined; value: unknown }>();

  bag(own: Own): readonly OwnedItem[] {
    return this.read('bag', own.bag, () => []) as OwnedItem[];
  }

  stored<Types extends FeatureTypes>(own: Own, feature: Feature<Types>): Types['stored'] {
    return this.read(feature, own.stored.get(feature.name), () => unshared(feature.stored?.parse({})));
  }

  private read(key: Feature | 'bag', json: string | undefined, ifAbsent: () => unknown): unknown {
    const known = this.parsed.get(key);
    if (known && known.json === json) return known.value;
    const value: unknown = json === undefined ? ifAbsent() : JSON.parse(json);
    this.parsed.set(key, { json, value });
    return value;
  }
}
