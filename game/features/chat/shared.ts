import { defineFeature, defineMessage, translatable } from '@tidewake/schema';
import { z } from 'zod';

export const MAX_CHAT_LENGTH = 200;
const TOO_LONG = translatable('A line of chat has 200 characters at most.');
export const CHAT_RATE = { lines: 5, perSeconds: 3 };

/** These could fake a second line, or turn the text round them backward. */
const LAYOUT_CHARACTERS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;

const chatText = z
  .string({ error: 'A line of chat is text.' })
  .overwrite((text) => text.replace(LAYOUT_CHARACTERS, ' '))
  .trim()
  .min(1, translatable('There is nothing to say.'))
  .refine((text) => Array.from(text).length <= MAX_CHAT_LENGTH, TOO_LONG);

export const chatRequest = defineMessage('chat', z.object({ text: chatText }));
export const chatEvent = defineMessage(
  'said',
  z.object({ heroId: z.string(), name: z.string(), text: z.string() }),
);

export type ChatLine = z.infer<typeof chatEvent.payload>;

export const chat = defineFeature({ name: 'chat', messages: [chatRequest, chatEvent] });
