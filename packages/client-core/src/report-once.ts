const reported = new Set<string>();

/** Logs an error, unless the page has logged the same one. A hundred copies of a thing have the same mistake. */
export function reportOnce(message: string): void {
  if (!reported.has(message)) console.error(message);
  reported.add(message);
}
