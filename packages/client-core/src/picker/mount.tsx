import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { CodeReminder, addReminderTurn } from './code-reminder.tsx';
import { announcePlaying } from './other-tabs.ts';
import { Rename } from './rename-guest.tsx';
import { savedHeroes, tabHero } from './saved-heroes.ts';
import { heroHasSomethingToLose, ownsNewItem } from './something-to-lose.ts';
import './picker.css';

/** Keeps the way back to the hero in play: their entry in the browser and, unless the game has guests, their code. */
export function mount(game: EngineGame): ClientHooks {
  const { connection } = game;
  const hero = tabHero.get();
  if (!hero) return {};

  const remember = () => savedHeroes.save({ ...hero, name: connection.hero.name }, connection.hero.worn);
  remember();
  connection.onAppearance((heroId) => heroId === connection.hero.id && remember());
  const stopAnnouncing = announcePlaying(hero.key);
  const hasCode = connection.data.world.entry !== 'guest';
  const countTurn = hasCode ? addReminderTurn(hero, game) : undefined;
  let savedName = connection.hero.name;
  let checkedBag: typeof connection.bag | undefined;

  return {
    update({ dtSeconds }) {
      countTurn?.(dtSeconds);
      if (savedName !== connection.hero.name) {
        savedName = connection.hero.name;
        tabHero.set({ ...hero, name: savedName });
        remember();
      }
      if (checkedBag === connection.bag) return;
      checkedBag = connection.bag;
      if (ownsNewItem(connection)) heroHasSomethingToLose();
    },
    Hud: () => (
      <>
        {hasCode && <CodeReminder hero={hero} game={game} />}
        <Rename game={game} />
      </>
    ),
    dispose() {
      // Site data may have been cleared during play, and this tab is about to let go of the key.
      remember();
      stopAnnouncing();
    },
  };
}
