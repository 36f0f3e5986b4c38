import type { Lesson } from './lesson.ts';

const READING_SECONDS = 9;

/** Picks the one lesson to show, and adds to `learned` as they are learned. */
export class Coach {
  private readonly shownSeconds = new Map<string, number>();

  constructor(readonly learned: Set<string>) {}

  choose(lessons: readonly Lesson[], dtSeconds: number): Lesson | undefined {
    let chosen: Lesson | undefined;
    for (const lesson of lessons) {
      if (this.learned.has(lesson.id)) continue;
      const isLearned = lesson.isLearned?.() ?? this.secondsOf(lesson) >= READING_SECONDS;
      if (isLearned) this.learned.add(lesson.id);
      else if (lesson.urgency > (chosen?.urgency ?? -Infinity) && lesson.applies()) chosen = lesson;
    }
    if (chosen) this.shownSeconds.set(chosen.id, this.secondsOf(chosen) + dtSeconds);
    return chosen;
  }

  private secondsOf({ id }: Lesson): number {
    return this.shownSeconds.get(id) ?? 0;
  }
}
