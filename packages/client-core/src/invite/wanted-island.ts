/** The island that the page's link invites to. */
export const invitedIsland = () => new URLSearchParams(location.search).get('island') || undefined;

/** The island to join: that of an invite, or else the one that this tab was on before a reload. */
export function wantedIsland(): string | undefined {
  return invitedIsland() ?? (history.state as { island?: string } | null)?.island;
}

/** Uses up the invite, so that a reload comes back to `island`, and a bookmark names none. */
export function stayInRoom(island: string): void {
  const address = new URL(location.href);
  if (invitedIsland()) address.searchParams.delete('island');
  history.replaceState({ island }, '', address);
}
