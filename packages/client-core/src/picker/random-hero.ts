import { guestNumber } from '@tidewake/netcode/internal';
import {
  BASE_BODIES,
  type Body,
  EYE_COLOURS,
  HAIR_COLOURS,
  type ItemsFile,
  SKIN_COLOURS,
  newHeroName,
  offeredBodies,
} from '@tidewake/schema/internal';
import { t } from '../text/index.ts';

function anyOf<Choice>(choices: readonly Choice[]): Choice {
  return choices[Math.floor(Math.random() * choices.length)]!;
}

/** A body from a model file brings its own. */
export const hasColours = ({ base }: Pick<Body, 'base'>): boolean =>
  BASE_BODIES.some(({ id }) => id === base);

/** A built-in one if the game offers any, since those need no download. */
function randomBase(items: ItemsFile): string {
  const offered = offeredBodies(items).map(({ id }) => id);
  const builtIn = offered.filter((base) => hasColours({ base }));
  return anyOf(builtIn.length > 0 ? builtIn : offered);
}

/** So that two players who change nothing can still be told apart. */
export function randomBody(items: ItemsFile, base = randomBase(items)): Body {
  const isFinfolk = BASE_BODIES.some(({ id, people }) => id === base && people === 'finfolk');
  // The last three skins are the finfolk's greens and blues.
  const skins = isFinfolk ? SKIN_COLOURS.slice(-3) : SKIN_COLOURS.slice(0, -3);
  return { base, skin: anyOf(skins), hair: anyOf(HAIR_COLOURS), eyes: anyOf(EYE_COLOURS) };
}

/** A translation may be too long for a name. One that runs right to left has direction marks, which no name may hold. */
export const orNumber = (name: string): string =>
  newHeroName.safeParse(name.replace(/\p{Bidi_Control}/gu, '')).data ?? guestNumber();

const anyWordOf = (list: string): string => anyOf(list.split(/[,،、，]/)).trim();

/** For a player with a pad, who cannot type one. A game's texts replace the two lists, with any number of words. */
export function randomName(): string {
  const adjective = anyWordOf(
    t('Bold, Brave, Bright, Calm, Clever, Happy, Keen, Kind, Lucky, Quick, Quiet, Wild'),
  );
  const noun = anyWordOf(t('Badger, Bear, Deer, Falcon, Fox, Hare, Lynx, Owl, Panda, Raven, Tiger, Wolf'));
  return orNumber(t('{adjective} {noun}', { adjective, noun }));
}
