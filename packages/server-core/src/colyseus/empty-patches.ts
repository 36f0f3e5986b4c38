import { Protocol, ProtocolModifier, type Client } from '@colyseus/core';
import { KEEP_ALIVE_MS } from '@tidewake/schema/internal';

const PATCH = Protocol.ROOM_STATE_PATCH | ProtocolModifier.TIMED;
/** After the first byte come the room's time and the last input that was stepped, in four bytes each. */
const HEADER = { time: 1, input: 5, length: 9 };

/** Colyseus sends every client every patch. This holds back those with nothing new, but for one now and then. */
export function skipEmptyPatches(client: Client): void {
  const send = client.raw.bind(client);
  let last = { timeMs: -Infinity, input: -1 };

  client.raw = (data, options, callback) => {
    if (data[0] === PATCH) {
      const patch = data as Buffer;
      const [timeMs, input] = [patch.readUInt32LE(HEADER.time), patch.readUInt32LE(HEADER.input)];
      if (patch.length === HEADER.length && input === last.input && timeMs - last.timeMs < KEEP_ALIVE_MS)
        return;
      last = { timeMs, input };
    }
    send(data, options, callback);
  };
}
