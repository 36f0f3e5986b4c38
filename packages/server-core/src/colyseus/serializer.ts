import type { Room } from '@colyseus/core';
import type { Encoder, Schema } from '@colyseus/schema';

/** The private object that holds a room's encoder. */
export const serializerOf = (room: Room) => room['_serializer'] as { encoder: Encoder<Schema> };
