import { createHash, createHmac } from 'node:crypto';
import { BASE_BODIES, EYE_COLOURS, HAIR_COLOURS, SKIN_COLOURS, type Body } from '@tidewake/schema/internal';
import { createRandom, pickOne } from '@tidewake/sim';

export const DEFAULT_CREW = 'tidewake';

const NAMES = (
  'Ada Ben Cleo Dan Elsa Finn Gita Hugo Iris Jon Kira Leo Maya Nico Olga Pablo Quinn Rosa Sam Tara Umar Vera ' +
  'Wes Yuki'
).split(' ');

/**
 * The same crew and index always give the same hero, so running the bots again resumes them. The name and the look
 * follow from those two, and the key also from a secret that never leaves this clone.
 */
export function botIdentity(
  index: number,
  crew = DEFAULT_CREW,
  secret: string,
  bodies: readonly { id: string }[] = BASE_BODIES,
) {
  const sign = (text: string) => createHmac('sha256', secret).update(text).digest();
  const seed = createHash('sha256').update(crew).digest().readUInt16LE() + index;
  const random = createRandom(seed);
  const body: Body = {
    base: bodies[index % bodies.length]!.id,
    skin: pickOne(SKIN_COLOURS, random)!,
    hair: pickOne(HAIR_COLOURS, random)!,
    eyes: pickOne(EYE_COLOURS, random)!,
  };
  const name = `Bot ${NAMES[index % NAMES.length]}`;
  const lap = Math.floor(index / NAMES.length);
  return {
    key: sign(`key ${crew} ${index}`).toString('base64url'),
    name: lap === 0 ? name : `${name} ${lap + 1}`,
    /** For when a player, or another crew, has the first. */
    spareName: `${name} ${100_000 + sign(`name ${crew}`).readUInt16LE() + index}`,
    body,
    seed,
  };
}
