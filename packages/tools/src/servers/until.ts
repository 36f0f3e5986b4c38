type Falsy = false | 0 | '' | null | undefined;

/** Waits this long. It goes by the global timer, which `useSteadyClock` replaces. */
export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Waits for a condition to give something truthy, and returns that. */
export async function until<Value>(
  condition: () => Value | Falsy | Promise<Value | Falsy>,
  { timeoutMs = 30_000, everyMs = 10, what = condition.toString() } = {},
): Promise<Value> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (performance.now() > deadline) throw new Error(`Waited ${timeoutMs} ms in vain for: ${what}`);
    await sleep(everyMs);
  }
}
