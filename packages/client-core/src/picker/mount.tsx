import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { CodeReminder, addReminderTurn } from './code-reminder.tsx';
import { announcePlaying } from './other-tabs.ts';
import { savedHeroes, tabHero } from './saved-heroes.ts';
import { heroHasSomethingToLose, ownsNewItem } from './something-to-lose.ts';

/** Keeps the way back to the hero in play: their entry in the picker, and the reminder to keep their code. */
export function mount(game: EngineGame): ClientHooks {
  const { connection } = game;
  const hero = tabHero.get();
  if (!hero) return {};

  const remember = () => savedHeroes.save({ ...hero, name: connection.hero.name }, connection.hero.worn);
  remember();
  connection.onAppearance((heroId) => heroId === connection.hero.id && remember());
  const stopAnnouncing = announcePlaying(hero.key);
  const countTurn = addReminderTurn(hero, game);
  let checkedBag: typeof connection.bag | undefined;

  return {
    update({ dtSeconds }) {
      countTurn(dtSeconds);
      if (checkedBag === connection.bag) return;
      checkedBag = connection.bag;
      if (ownsNewItem(connection)) heroHasSomethingToLose();
    },
    Hud: () => <CodeReminder hero={hero} game={game} />,
    dispose() {
      // Site data may have been cleared during play, and this tab is about to let go of the key.
      remember();
      stopAnnouncing();
    },
  };
}
