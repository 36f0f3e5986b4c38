import { schema, t, type MapSchema, type SchemaType } from '@colyseus/schema';
import type { Vec2, Vec3 } from '@tidewake/schema';
import type { Player } from '../room/player.ts';
import type { Realm } from '../room/realm.ts';

/** Anything that a hero can hit. */
export interface Foe {
  /** Its live position. */
  readonly at: Vec2;
  readonly radius: number;
  hit(attacker: Player, damage: number): void;
}

/** `Rewind` records numeric schema fields, and a replicated pose is packed. These are never sent. */
const Trace = schema({ x: t.number().default(0), z: t.number().default(0) }, 'Trace');
type Trace = SchemaType<typeof Trace>;

/** The foes of one island, and where each has been. */
export class Foes {
  /** What the dev command `summon` can call up, by name. */
  readonly summons = new Map<string, (at: Vec3) => void>();
  private readonly traces = new Map<Foe, Trace>();

  constructor(private readonly realm: Realm) {
    // Only `values()` is used. A real MapSchema that is never encoded would keep every deleted key.
    realm.rewind.attachAll(this.traces as unknown as MapSchema<Trace>, { fields: ['x', 'z'] });
  }

  add(foe: Foe): void {
    this.traces.set(foe, new Trace({ x: foe.at.x, z: foe.at.z }));
  }

  delete(foe: Foe): void {
    this.traces.delete(foe);
  }

  /** Call before each patch, which is when `Rewind` takes its sample. */
  trace(): void {
    for (const [{ at }, trace] of this.traces) {
      trace.x = at.x;
      trace.z = at.z;
    }
  }

  /** The foes that passed `test` where a screen showed them at that time. */
  seen(seenMs: number, test: (at: Vec2, radius: number) => boolean): Foe[] {
    const view = this.realm.rewind.at(seenMs);
    const at = { x: 0, z: 0 };
    const found: Foe[] = [];
    for (const [foe, trace] of this.traces)
      if (test(view.read(trace, ['x', 'z'], at), foe.radius)) found.push(foe);
    return found;
  }
}

const byRealm = new WeakMap<Realm, Foes>();

export function foesOf(realm: Realm): Foes {
  const foes = byRealm.get(realm) ?? new Foes(realm);
  byRealm.set(realm, foes);
  return foes;
}
