import { deviceOf } from '../bindings/actions.ts';
import {
  actionsByCode,
  isUsable,
  opensMenu,
  rebind,
  type BindingSlot,
  type Keymap,
} from '../bindings/bindings.ts';
import { codeLabel } from '../bindings/labels.ts';

/** What comes of pressing `code` while a slot waits, with a report for the player. No code is a pad backing out. */
export function answerSlot(before: Keymap, slot: BindingSlot, code: string | undefined) {
  const unchanged = (report: string) => ({ keymap: before, report });
  const { title } = before.actions[slot.action]!;
  const change = (keymap: Keymap, report: string) =>
    opensMenu(keymap, slot.device)
      ? { keymap, report }
      : unchanged('Nothing else would open this menu. Give Menu another control first.');

  if (code === 'Delete' || code === 'Backspace')
    return change(rebind(before, slot), `Cleared from ${title}.`);
  if (!code || deviceOf(code) !== slot.device || (code === 'Escape' && slot.action !== 'menu')) {
    return unchanged(`Cancelled. ${title} is as it was.`);
  }
  if (!isUsable(code)) return unchanged('That key belongs to the browser.');
  const loser = actionsByCode(before).get(code);
  const taken = loser && loser !== slot.action ? `, and no longer ${before.actions[loser]!.title}` : '';
  return change(rebind(before, slot, code), `${codeLabel(code)} is now ${title}${taken}.`);
}
