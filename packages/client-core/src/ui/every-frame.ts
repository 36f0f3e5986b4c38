/** Calls `step` in every animation frame, until the returned function is called. The first frame counts as 1 ms. */
export function everyFrame(step: (elapsedSeconds: number, nowMs: number) => void): () => void {
  let lastMs: number | undefined;
  let request = requestAnimationFrame(function frame(nowMs) {
    request = requestAnimationFrame(frame);
    const elapsedMs = nowMs - (lastMs ?? nowMs - 1);
    lastMs = nowMs;
    step(elapsedMs / 1000, nowMs);
  });
  return () => cancelAnimationFrame(request);
}
