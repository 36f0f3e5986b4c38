import { signal } from '@preact/signals';
import type { Feature, Game } from '../game/game.ts';
import { URGENCY, mostUrgent, prompts, type Prompt } from '../hud/prompts.ts';
import { settings } from '../settings/settings.ts';
import { readWords, writeWords } from '../remembered/words.ts';
import { Coach } from './coach.ts';
import { lessons, type Lesson } from './lessons.ts';
import './coach.css';

function bagLesson({ connection, controls }: Game): Lesson {
  const { worn } = connection.hero;
  return {
    id: 'bag',
    urgency: 0,
    Text: () => (
      <>
        <kbd>{controls.label('inventory') || 'Bag'}</kbd> opens your bag. Try your gear on: everyone sees what
        you wear.
      </>
    ),
    applies: () => connection.bag.length > 0,
    isLearned: () => connection.hero.worn !== worn,
  };
}

export function mount(game: Game): Feature {
  const { hero } = game.connection;
  const storageKey = `tidewake.learned.${hero.id}`;
  const coach = new Coach(readWords(storageKey));
  const shown = signal<Lesson | undefined>(undefined);
  const hint: Prompt = {
    urgency: URGENCY.hint,
    applies: () => settings.value.showHints && !game.controls.held.value,
    View() {
      const lesson = shown.value;
      if (!lesson) return null;
      return (
        <p class="lesson plaque" key={lesson.id}>
          <lesson.Text />
        </p>
      );
    },
  };
  const stops = [prompts.add(hint), lessons.add(bagLesson(game))];

  return {
    update({ dtSeconds }) {
      const known = coach.learned.size;
      // Behind a more urgent prompt, a lesson must not count as read.
      shown.value = mostUrgent(prompts.all) === hint ? coach.choose(lessons.all, dtSeconds) : undefined;
      if (coach.learned.size > known) writeWords(storageKey, coach.learned);
    },
    dispose() {
      for (const stop of stops) stop();
    },
  };
}
