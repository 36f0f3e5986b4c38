import { writeHeroCode, type HeroIdentity } from '@tidewake/schema/internal/hero-code';
import { t } from '../text/index.ts';

/** Far more than any note, so that a film chosen by mistake is not read to its end. */
const MOST_BYTES_READ = 4 * 2 ** 20;

/** Has the browser download the hero's code as plain text, with a note on what it is for. */
export function saveHeroFile(hero: HeroIdentity): void {
  const text = [
    t('The hero code of {name}, who was played at {address}', {
      name: hero.name,
      address: location.origin + location.pathname,
    }),
    writeHeroCode(hero),
    t('To play them, open the game, press "Use a hero code", and open this file or paste the code.'),
    `${t('Anyone who has the code can play them, so keep it private.')}\n`,
  ].join('\n\n');
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), {
    href,
    download: `${t('Hero code of {name}', { name: hero.name })}.txt`,
  }).click();
}

export function readHeroFile(file: Blob): Promise<string> {
  return file.slice(0, MOST_BYTES_READ).text();
}
