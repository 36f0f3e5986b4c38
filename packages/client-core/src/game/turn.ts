import type { FunctionComponent } from 'preact';
import type { Registry } from '../ui/index.ts';
import { URGENCY, mostUrgent, type Prompt } from './prompts.ts';

/** The order in which a small screen gives the engine's advice. All of it is above a hint, and below an instruction. */
export const TURN_URGENCY = {
  toasts: URGENCY.hint + 30,
  heroCode: URGENCY.hint + 20,
  keys: URGENCY.hint + 10,
};

interface Advice {
  urgency: number;
  /** How long a turn is. Time behind a more urgent prompt does not count. */
  seconds: number;
  /** What it says at present, or undefined for nothing. Advice that says something else gets another turn. */
  topic(): string | undefined;
  View: FunctionComponent;
}

/** Adds a prompt that gives way after a while. Call the returned function in each frame, with the time to count. */
export function addTurn(prompts: Registry<Prompt>, advice: Advice): (dtSeconds: number) => void {
  const shownSeconds = new Map<string | undefined, number>();
  const secondsOf = (topic: string | undefined) => shownSeconds.get(topic) ?? 0;
  const prompt: Prompt = {
    urgency: advice.urgency,
    applies() {
      const topic = advice.topic();
      return topic !== undefined && secondsOf(topic) < advice.seconds;
    },
    View: advice.View,
  };
  prompts.add(prompt);

  return (dtSeconds) => {
    if (!prompt.applies() || mostUrgent(prompts.all) !== prompt) return;
    const topic = advice.topic();
    shownSeconds.set(topic, secondsOf(topic) + dtSeconds);
  };
}
