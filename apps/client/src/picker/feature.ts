import type { Feature, Game } from '../game/game.ts';
import { announcePlaying } from './other-tabs.ts';
import { savedHeroes, tabHero } from './saved-heroes.ts';

/** Keeps the picker up to date while a hero is played: what they wear, and that this tab has them. */
export function mount({ connection }: Game): Feature {
  const key = tabHero.get()?.key;
  if (!key) return {};

  const remember = () => {
    const { name, body, worn } = connection.hero;
    savedHeroes.save({ name, key, body }, worn);
  };
  remember();
  const stopRemembering = connection.onAppearance((heroId) => heroId === connection.hero.id && remember());
  const stopAnnouncing = announcePlaying(key);
  return {
    dispose() {
      // Site data may have been cleared during play, and this tab is about to let go of the key.
      remember();
      stopRemembering();
      stopAnnouncing();
    },
  };
}
