import type { Connection } from '@tidewake/netcode';
import { countItems } from '@tidewake/sim';
import { uidOf } from '@tidewake/tools/testing';
import { eatRequest } from '../shared.ts';

const looks = { parts: ['fruit'], colours: { main: '#e23d32' } };

/** For a test's `files`. */
export const itemsWithApples = (apple: object = {}) => ({
  'items.json': JSON.stringify({
    items: [
      { id: 'apple', name: 'Apple', slots: [], stack: 20, heals: 30, ...looks, ...apple },
      { id: 'ball', name: 'Ball', slots: [], ...looks },
    ],
  }),
});

export const apples = ({ bag }: Connection): number => countItems(bag, 'apple');

export const eat = (connection: Connection, item = 'apple') =>
  connection.request(eatRequest, { uid: uidOf(connection, item) });
