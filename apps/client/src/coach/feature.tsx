import { signal } from '@preact/signals';
import type { Feature, Game } from '../game/game.ts';
import { settings } from '../settings/settings.ts';
import { Corner } from '../ui/index.ts';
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

  return {
    update({ dtSeconds }) {
      const listening = settings.value.showHints && hero.life === 'alive' && !game.controls.held.value;
      const known = coach.learned.size;
      shown.value = listening ? coach.choose(lessons.all, dtSeconds) : undefined;
      if (coach.learned.size > known) writeWords(storageKey, coach.learned);
    },
    Hud() {
      const lesson = shown.value;
      return (
        <Corner at="notice" order={20}>
          <div role="status">
            {lesson && (
              <p class="lesson plaque" key={lesson.id}>
                <lesson.Text />
              </p>
            )}
          </div>
        </Corner>
      );
    },
    dispose: lessons.add(bagLesson(game)),
  };
}
