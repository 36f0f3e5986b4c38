import { inviteInAddress } from './wanted-room.ts';

/** An invite stays in the address until it is used, and a static host may allow a Referer that holds the whole address. */
export function keepInviteOutOfReferrers(): void {
  if (!inviteInAddress()) return;
  document.head.append(
    Object.assign(document.createElement('meta'), { name: 'referrer', content: 'strict-origin' }),
  );
}
