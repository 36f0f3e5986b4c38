import type { ClipName } from '../gear/skeleton.ts';
import type { BodyModel } from './models.ts';
import { best, findName, wordsOf } from './names.ts';

/** What packs call each clip, best first. A name with words of several is the first of them: `Jump_Idle` is a jump. */
const WORDS: Record<ClipName, string> = {
  down: 'death die dying dead defeat defeated knockout ko',
  hit: 'hit hurt gethit hitreact damage damaged flinch impact pain',
  attack: 'attack attacking atk slash slice swing chop strike stab punch bite smash headbutt kick',
  dash: 'dash dodge roll evade',
  jump: 'jump jumping leap hop',
  run: 'run running sprint sprinting jog jogging gallop trot walk walking',
  idle: 'idle idling',
};

const FORWARD = 'forward forwards fwd';

/** These count only in a name that has none of the others: `Sword_Idle` is no attack. */
const WEAK_WORDS: Partial<Record<ClipName, string>> = {
  attack: 'melee sword weapon shoot',
  jump: 'fall falling air',
  run: `move moving fly flying swim swimming crawl ${FORWARD}`,
  idle: 'stand standing breathe breathing survey static fly flying hover',
};

/** Words that make a clip a variant of the plain one. */
const VARIANT =
  /^(back\w*|strafe|left|side\w*|turn|crouch\w*|sneak\w*|pose|start|land\w*|end|stop|up|to|sit\w*|lie|gun|pistol|rifle|ranged|dual\w*|unarmed|block\w*|hold\w*|carry|wheelchair|swim\w*|root\w*)$/;

/** What exporters call a clip that nobody has named. */
const NAMELESS =
  /^(mixamo\.com|take ?\d*|anim(ation)?[ _]?\d*|\w*action(\.\d+)?|(base)?layer ?\d*|scene|unreal take)$/i;

const rankIn = (list: string | undefined, words: readonly string[]) =>
  (list?.split(' ') ?? []).findIndex((word) => words.includes(word));
/** For names with no gaps between their words, such as `spiderattack`. */
const rankWithin = (list: string, words: readonly string[]) =>
  list
    .split(' ')
    .findIndex(
      (word) => word.length > 2 && words.some((each) => each.startsWith(word) || each.endsWith(word)),
    );

/** How well a name stands for a clip, where less is better. Undefined if it does not. */
function scoresOf(name: string, words: readonly string[], clip: ClipName): number[] | undefined {
  const clips = Object.keys(WORDS) as ClipName[];
  const meanings = clips.filter((each) => rankIn(WORDS[each], words) >= 0);
  const isVariant =
    words.some((word) => VARIANT.test(word) || (word === 'right' && clip !== 'attack')) ||
    /2h|two.?hand/i.test(name);
  const isMixed = meanings.some((each) => each !== clip && each !== 'idle');
  // An attack should swing the arm that holds the weapon.
  const isKick = words.includes('kick') && !words.includes('melee');
  const armRank = 1 + rankIn('punch kick', words);
  const scores = (certainty: number, rank: number) =>
    rank < 0 ? undefined : [isVariant, isKick, certainty, isMixed, rank, armRank, words.length].map(Number);
  if (meanings.length > 0) return meanings[0] === clip ? scores(0, rankIn(WORDS[clip], words)) : undefined;
  const hinted = clips.find((each) => rankWithin(WORDS[each], words) >= 0);
  // "Forward" is a run by itself, but in `Fall_Forward` it only says which way.
  const saysMore =
    hinted !== undefined || clips.some((each) => each !== 'run' && rankIn(WEAK_WORDS[each], words) >= 0);
  const weakWords = saysMore ? words.filter((word) => rankIn(FORWARD, [word]) < 0) : words;
  return (
    (hinted === clip ? scores(1, rankWithin(WORDS[clip], words)) : undefined) ??
    scores(2, rankIn(WEAK_WORDS[clip], weakWords))
  );
}

/** How many words at the start of every clip's name are the character's own, as in `Death_Knight_Idle`. */
function prefixLength(clipNames: readonly string[]): number {
  const names = clipNames.map(wordsOf);
  const idleAt = names.map((words) => words.indexOf('idle')).find((at) => at >= 0) ?? 0;
  const differsAt = names[0]?.findIndex((word, at) => names.some((words) => words[at] !== word)) ?? -1;
  return Math.min(idleAt, differsAt < 0 ? idleAt : differsAt);
}

/** The file's clip for one of ours: the mapped one, or the one of the same name, or else the one whose words fit best. */
export function findClip(
  clipNames: readonly string[],
  { clips }: Pick<BodyModel, 'clips'>,
  clip: ClipName,
): string | undefined {
  const mapped = clips[clip];
  if (mapped !== undefined) return findName(clipNames, mapped);
  const skipped = prefixLength(clipNames);
  return (
    findName(clipNames, clip) ?? best(clipNames, (name) => scoresOf(name, wordsOf(name).slice(skipped), clip))
  );
}

/** What a clip from a file of `animations` is called. Mixamo gives every clip one name, so the file's has to serve. */
export function clipNameIn(file: string, name: string): string {
  return NAMELESS.test(name.replace(/^.*\|/, '')) ? file.replace(/^.*[\\/]|\.\w+$/g, '') : name;
}

const ATTACK_WORDS: Record<string, string> = {
  shoot: 'shoot shot bow throw spit',
  cast: 'cast spellcast spell magic',
};

/** The file's clip for an attack that names its own: `shoot`, `cast`, or any clip of the file. */
export function findAttackClip(
  clipNames: readonly string[],
  { clips }: Pick<BodyModel, 'clips'>,
  wanted: string,
): string | undefined {
  const mapped = (clips as Record<string, string | undefined>)[wanted];
  const byWords = (name: string) => {
    const words = wordsOf(name);
    const rank = rankIn(ATTACK_WORDS[wanted], words);
    return rank < 0
      ? undefined
      : [
          rank,
          Number(words.includes('left')),
          Number(words.some((word) => word.includes('spell') && wanted !== 'cast')),
          words.length,
        ];
  };
  return findName(clipNames, mapped ?? wanted) ?? best(clipNames, byWords);
}
