import { afterAll } from 'vitest';
import { describeGuests } from '../../../packages/server-core/test/storage/guest-behaviour.ts';
import { startPostgres } from '../../src/services.ts';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

describeGuests('Postgres', postgres.newDatabase);
