import type { EngineGame } from './game.ts';

/** Goes beside any button that leaves. */
export function LeaveWarnings({ game }: { game: EngineGame }) {
  const text = game.leaveWarnings.all
    .map((warning) => warning())
    .filter(Boolean)
    .join(' ');
  return text ? <p class="problem">{text}</p> : null;
}
