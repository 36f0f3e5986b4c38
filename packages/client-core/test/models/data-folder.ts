import { vi } from 'vitest';

const FOLDER = '../../../../examples/own-art/models/';
const EXAMPLES = import.meta.glob<string>('../../../../examples/own-art/models/*', {
  query: '?url&inline',
  import: 'default',
  eager: true,
});

const realFetch = fetch;

/** Serves the example's models under any folder name, so that each test can have files that nothing has cached. */
export function serveExamples() {
  const server = {
    requests: [] as string[],
    /** Answers in place of the example, if it gives a response. */
    intercept: (_file: string): Promise<Response> | undefined => undefined,
    example: (name: string) => realFetch(EXAMPLES[FOLDER + name]!),
  };
  vi.stubGlobal('self', globalThis);
  vi.stubGlobal('ProgressEvent', Event);
  vi.stubGlobal('createImageBitmap', async () => ({ width: 1, height: 1 }));
  vi.stubGlobal('fetch', async (input: string | Request) => {
    if (typeof input !== 'string' || !input.startsWith('./data/files/')) return realFetch(input);
    const file = decodeURIComponent(input.slice('./data/files/'.length));
    server.requests.push(file);
    return server.intercept(file) ?? server.example(file.split('/').at(-1)!);
  });
  return server;
}
