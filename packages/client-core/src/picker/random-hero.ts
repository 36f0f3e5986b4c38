import { BASE_BODIES, type Body, EYE_COLOURS, HAIR_COLOURS, SKIN_COLOURS } from '@tidewake/schema/internal';

const FIRST_WORDS = 'Salty Briny Misty Sandy Rusty Stormy Lucky Soggy Bold Barefoot Jolly Little'.split(' ');
const SECOND_WORDS = 'Gull Limpet Puffin Cockle Otter Sprat Whelk Tern Minnow Urchin Skipper Winkle'.split(
  ' ',
);

function anyOf<Choice>(choices: readonly Choice[]): Choice {
  return choices[Math.floor(Math.random() * choices.length)]!;
}

/** So that two players who change nothing can still be told apart. */
export function randomBody(): Body {
  const { id, people } = anyOf(BASE_BODIES);
  // The last three skins are the finfolk's greens and blues.
  const skins = people === 'finfolk' ? SKIN_COLOURS.slice(-3) : SKIN_COLOURS.slice(0, -3);
  return { base: id, skin: anyOf(skins), hair: anyOf(HAIR_COLOURS), eyes: anyOf(EYE_COLOURS) };
}

/** For a player with a pad, who cannot type one. */
export function randomName(): string {
  return `${anyOf(FIRST_WORDS)} ${anyOf(SECOND_WORDS)}`;
}
