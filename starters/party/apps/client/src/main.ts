import { startPage } from '@tidewake/client-core/start';
import { features } from './features.ts';

startPage({ features });
