/** Has the server write `values` into the data file behind a `dev/` route, or rejects with a message to show. */
export async function saveData(path: string, values: object): Promise<void> {
  const response = await fetch(`dev/${path}`, {
    method: 'PUT',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(values),
  }).catch((cause: unknown) => {
    throw new Error('Not saved: the server does not answer.', { cause });
  });
  if (!response.ok) throw new Error(await response.text());
}
