/** The room that the page's link invites to. */
export const invitedRoomId = () => new URLSearchParams(location.search).get('island') || undefined;

/** The room to join: that of an invite, or else the one that this tab was in before a reload. */
export function wantedRoomId(): string | undefined {
  return invitedRoomId() ?? (history.state as { island?: string } | null)?.island;
}

/** Uses up the invite, so that a reload comes back to this room, and a bookmark names none. */
export function stayInRoom(roomId: string): void {
  const address = new URL(location.href);
  if (invitedRoomId()) address.searchParams.delete('island');
  history.replaceState({ island: roomId }, '', address);
}
