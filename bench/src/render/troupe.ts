import { randomUUID } from 'node:crypto';
import { connect, type Connection } from '@tidewake/netcode';
import { STEP_MS, type Slot, type Vec2 } from '@tidewake/schema';
import { BASE_BODIES, EYE_COLOURS, HAIR_COLOURS, SKIN_COLOURS } from '@tidewake/schema/internal';
import { createRandom } from '@tidewake/sim';

const DRESSED_SLOTS: readonly Slot[] = [
  'shirt',
  'pants',
  'feet',
  'chest',
  'head',
  'cloak',
  'shield',
  'weapon',
];

export interface Actor {
  readonly connection: Connection;
  /** They run here and wait, facing `aim`. */
  mark: Vec2;
  aim: Vec2;
}

/** Heroes who go where they are told, as real clients of a server run with `--dev`. */
export class Troupe {
  readonly actors: Actor[] = [];
  #invited = 0;
  readonly #timer = setInterval(() => this.actors.forEach(direct), STEP_MS);

  constructor(private readonly url: string) {}

  /** Brings on a hero in these items, or in a random outfit. */
  async add(name: string, outfit?: readonly string[]): Promise<Actor> {
    const random = createRandom(++this.#invited);
    const pick = <Choice>(choices: readonly Choice[]) => choices[Math.floor(random() * choices.length)]!;
    const body = {
      base: pick(BASE_BODIES).id,
      skin: pick(SKIN_COLOURS),
      hair: pick(HAIR_COLOURS),
      eyes: pick(EYE_COLOURS),
    };
    const connection = await connect({ url: this.url, name, key: randomUUID(), body });
    const actor = { connection, mark: { ...connection.hero.position }, aim: { x: 0, z: 0 } };
    this.actors.push(actor);

    const items = [...connection.items.values()];
    const anyFor = (slot: Slot) => pick(items.filter((item) => item.slots.includes(slot))).id;
    for (const id of outfit ?? DRESSED_SLOTS.map(anyFor)) {
      await connection.command(`give ${id}`);
      await connection.equip(connection.bag.findLast((owned) => owned.item === id)!.uid);
    }
    return actor;
  }

  async leave(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all(this.actors.map(({ connection }) => connection.leave()));
  }
}

function direct({ connection, mark, aim }: Actor): void {
  const { x, z } = connection.hero.position;
  const isThere = Math.hypot(mark.x - x, mark.z - z) < 0.3;
  connection.setIntent(
    isThere ? { move: { x: 0, z: 0 }, aim } : { move: { x: mark.x - x, z: mark.z - z }, aim: { x: 0, z: 0 } },
  );
  connection.update();
}
