import { t } from '../text/index.ts';
import type { CheckedChoice } from './first-screen.tsx';
import { readHeroCodes } from './hero-code.ts';
import { heroMarks } from './hero-marks.ts';
import { pendingKeys } from './pending-keys.ts';
import { randomName } from './random-hero.ts';
import { savedHeroes, type HeroRequest } from './saved-heroes.ts';

/** In a game with no guests: the hero of a code, a saved one, or else a new one. */
export function heroRequestFor({ name, body, hero, heroCode }: CheckedChoice): HeroRequest {
  if (heroCode?.trim()) {
    const [brought] = readHeroCodes(heroCode);
    if (!brought) throw new Error(t('That is not a whole hero code. Copy it again, to its very end.'));
    heroMarks.add('code-kept', brought.key);
    return { ...brought, create: false };
  }
  // A screen with only a Play button, or only a name, must not make a new hero at each visit.
  const saved = hero ?? savedHeroes.list().find((each) => name === undefined || each.name === name);
  if (saved) return { ...saved, create: !hero };
  return pendingKeys.requestFor(name ?? randomName(), body);
}
