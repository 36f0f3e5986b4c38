/** What to show a player for a rejection. */
export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
