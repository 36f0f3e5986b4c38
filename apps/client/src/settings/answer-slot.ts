import { ACTIONS, deviceOf } from '../input/actions.ts';
import {
  actionsByCode,
  isUsable,
  opensMenu,
  rebind,
  type Bindings,
  type BindingSlot,
} from '../input/bindings.ts';
import { codeLabel } from '../input/labels.ts';

export interface Outcome {
  bindings: Bindings;
  /** What to tell the player. */
  report: string;
}

/** What comes of pressing `code` while a slot waits. No code is a pad backing out. */
export function answerSlot(before: Bindings, slot: BindingSlot, code: string | undefined): Outcome {
  const unchanged = (report: string) => ({ bindings: before, report });
  const { title } = ACTIONS[slot.action];
  const change = (bindings: Bindings, report: string) =>
    opensMenu(bindings, slot.device)
      ? { bindings, report }
      : unchanged('Nothing else would open this menu. Give Menu another control first.');

  if (code === 'Delete' || code === 'Backspace')
    return change(rebind(before, slot), `Cleared from ${title}.`);
  if (!code || deviceOf(code) !== slot.device || (code === 'Escape' && slot.action !== 'menu')) {
    return unchanged(`Cancelled. ${title} is as it was.`);
  }
  if (!isUsable(code)) return unchanged('That key belongs to the browser.');
  const loser = actionsByCode(before).get(code);
  const taken = loser && loser !== slot.action ? `, and no longer ${ACTIONS[loser].title}` : '';
  return change(rebind(before, slot, code), `${codeLabel(code)} is now ${title}${taken}.`);
}
