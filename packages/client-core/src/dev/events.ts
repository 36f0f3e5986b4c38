import type { DevEvent } from '@tidewake/schema/internal';

type EventOf<Type> = Extract<DevEvent, { type: Type }>;

const listeners = new Set<(event: DevEvent) => void>();
/** The newest message of each type. Every new stream repeats them, which must not undo unsaved tuning. */
const newest = new Map<DevEvent['type'], string>();
let stream: EventSource | undefined;

function receive({ data }: MessageEvent<string>): void {
  const event: DevEvent = JSON.parse(data);
  if (event.type !== 'model') {
    if (newest.get(event.type) === data) return;
    newest.set(event.type, data);
  }
  for (const listener of listeners) listener(event);
}

/** A browser allows six connections to a host, so hidden tabs give theirs back. */
function openOrClose(): void {
  if (listeners.size > 0 && !document.hidden) {
    // An error page from a proxy closes a stream for good. Coming back to the tab opens another.
    if (!stream || stream.readyState === EventSource.CLOSED) stream = new EventSource('dev/events');
    stream.addEventListener('message', receive);
  } else {
    stream?.close();
    stream = undefined;
  }
}

document.addEventListener('visibilitychange', openOrClose);

/** Follows the server's data files. Except for `model`, a listener first hears how things stand now. */
export function onDevEvent<Type extends DevEvent['type']>(
  type: Type,
  listener: (event: EventOf<Type>) => void,
): () => void {
  const filtered = (event: DevEvent) => event.type === type && listener(event as EventOf<Type>);
  const known = newest.get(type);
  if (known) filtered(JSON.parse(known));
  listeners.add(filtered);
  openOrClose();
  return () => {
    listeners.delete(filtered);
    openOrClose();
  };
}
