import { signal } from '@preact/signals';
import {
  URGENCY,
  defineClient,
  loadStringSet,
  saveStringSet,
  t,
  tRich,
  type Game,
} from '@tidewake/client-core';
import { Coach } from './client/coach.ts';
import type { Lesson } from './client/lesson.ts';
import { hints } from './shared.ts';
import './client/coach.css';

function bagLesson({ connection, controls }: Game): Lesson {
  const { worn } = connection.hero;
  return {
    id: 'bag',
    urgency: 0,
    Text() {
      const key = controls.label('inventory');
      return (
        <>
          {key
            ? tRich('{key} opens your bag.', { key: <kbd>{key}</kbd> })
            : t('The Bag button opens your bag.')}{' '}
          {t('Try your gear on: everyone sees what you wear.')}
        </>
      );
    },
    applies: () => connection.bag.some(({ item }) => connection.items.get(item)?.slots.length),
    isLearned: () => connection.hero.worn !== worn,
  };
}

export default defineClient(hints, {
  setup(game) {
    const { hero } = game.connection;
    const storageKey = `tidewake.learned.${hero.id}`;
    const coach = new Coach(loadStringSet(storageKey));
    const lessons = game.createRegistry<Lesson>();
    const shown = signal<Lesson | undefined>(undefined);

    lessons.add(bagLesson(game));
    game.prompts.add({
      urgency: URGENCY.hint,
      applies: () => game.wantsHints() && !game.controls.held.value,
      View() {
        const lesson = shown.value;
        if (!lesson) return null;
        return (
          <p class="lesson plaque" key={lesson.id}>
            <lesson.Text />
          </p>
        );
      },
    });

    return {
      api: { addLesson: lessons.add },
      update({ dtSeconds }) {
        const known = coach.learned.size;
        // Behind a more urgent prompt, a lesson must not count as read.
        const isOnTop = game.mostUrgentPrompt()?.urgency === URGENCY.hint;
        shown.value = isOnTop ? coach.choose(lessons.all, dtSeconds) : undefined;
        if (coach.learned.size > known) saveStringSet(storageKey, coach.learned);
      },
    };
  },
});
