import { describeGuests } from './guest-behaviour.ts';

describeGuests('SQLite', () => Promise.resolve(':memory:'));
