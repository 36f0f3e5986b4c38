// The entry under `npm run dev`, whose script prints the links and restarts this process.
import { serve } from './cli/serve.ts';

export type DevServerMessage = { port: number } | 'rules changed';

const tellParent = (message: DevServerMessage) => process.send?.(message);

const { port } = await serve({ onRulesChanged: () => tellParent('rules changed') });
tellParent({ port });
