const CHANNEL = 'tidewake.tabs';

/** Tells every picker in this browser that this tab is playing a hero, until the returned function is called. */
export function announcePlaying(key: string): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  const announce = () => channel.postMessage({ key, playing: true });
  const stop = () => {
    removeEventListener('pagehide', stop);
    channel.postMessage({ key, playing: false });
    channel.removeEventListener('message', answer);
  };
  const answer = (event: MessageEvent) => event.data === 'who' && announce();
  channel.addEventListener('message', answer);
  addEventListener('pagehide', stop);
  announce();
  return stop;
}

/** Reports the keys of the heroes that other tabs are playing, until the returned function is called. */
export function watchOtherTabs(onChange: (keys: ReadonlySet<string>) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  const keys = new Set<string>();
  channel.addEventListener('message', ({ data }: MessageEvent<'who' | { key: string; playing: boolean }>) => {
    if (data === 'who') return;
    if (data.playing) keys.add(data.key);
    else keys.delete(data.key);
    onChange(new Set(keys));
  });
  channel.postMessage('who');
  return () => channel.close();
}
