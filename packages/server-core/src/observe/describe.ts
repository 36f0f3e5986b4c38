/** A URL fit for a log. It is cut as text, because a password with a bare `/` or `#` in it does not parse. */
export function withoutSecrets(url: string): string {
  const [scheme] = url.split('://', 1);
  // An `@` after `?name=` may end a password or sit inside one, so neither side of it is safe to show.
  if (/\?\w+=.*@/.test(url)) return `${scheme}://…`;
  return url.replace(/\/\/.*@/, '//').replace(/\?.*/, '');
}

/** A failed connection to a name with several addresses has no message of its own, only those of its attempts. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
