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
import { t } from '../text/index.ts';

/** What comes of pressing `code` while a slot waits, with a report for the player. No code is a pad backing out. */
export function answerSlot(before: Keymap, slot: BindingSlot, code: string | undefined) {
  const unchanged = (report: string) => ({ keymap: before, report });
  const title = t(before.actions[slot.action]!.title);
  const change = (keymap: Keymap, report: string) =>
    !keymap.actions.menu || opensMenu(keymap, slot.device)
      ? { keymap, report }
      : unchanged(t('Nothing else would open this menu. Give Menu another control first.'));

  if (code === 'Delete' || code === 'Backspace')
    return change(rebind(before, slot), t('Cleared from {title}.', { title }));
  if (!code || deviceOf(code) !== slot.device || (code === 'Escape' && slot.action !== 'menu')) {
    return unchanged(t('Cancelled. {title} is as it was.', { title }));
  }
  if (!isUsable(code)) return unchanged(t('That key belongs to the browser.'));
  const loser = actionsByCode(before).get(code);
  const key = codeLabel(code);
  const report =
    loser && loser !== slot.action
      ? t('{key} is now {title}, and no longer {other}.', {
          key,
          title,
          other: t(before.actions[loser]!.title),
        })
      : t('{key} is now {title}.', { key, title });
  return change(rebind(before, slot, code), report);
}
