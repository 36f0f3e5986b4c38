import { displace, launchGame, until, visit } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { chat, chatEvent, chatRequest, type ChatLine } from '../shared.ts';

const server = await launchGame({ features: [chat] });

async function talker() {
  const connection = await visit(server.url);
  const heard: ChatLine[] = [];
  connection.on(chatEvent, (line) => heard.push(line));
  return {
    connection,
    heard,
    say: (text: unknown) => connection.request(chatRequest, { text: text as string }),
  };
}

it('reaches the whole island as typed, under the name that the server knows', async () => {
  const [speaker, listener] = [await talker(), await talker()];
  const { id, name } = speaker.connection.hero;
  displace(listener.connection, { x: -10, z: 60 });
  await until(() => !listener.connection.heroes.has(id));
  const forged = { text: '<b>Ahoy</b> 👩‍🦰 مرحبا', name: 'Somebody else' };
  await speaker.connection.request(chatRequest, forged);
  await expect.poll(() => listener.heard).toEqual([{ heroId: id, name, text: forged.text }]);
  expect(speaker.heard).toEqual(listener.heard);
});

it('takes 200 characters, emoji too, and refuses 201, nothing, and what is not text', async () => {
  const { say, heard } = await talker();
  await say('🦀'.repeat(200));
  await expect(say('a'.repeat(201))).rejects.toThrow('A line of chat has 200 characters at most.');
  await expect(say(' \n\u202e ')).rejects.toThrow('There is nothing to say.');
  await expect(say({ html: 'x' })).rejects.toThrow('A line of chat is text.');
  expect(heard.map(({ text }) => text)).toEqual(['🦀'.repeat(200)]);
});

it('keeps a line to one line that reads forward', async () => {
  const { say, heard } = await talker();
  await say(' one\r\ntwo\u202ethree ');
  expect(heard[0]?.text).toBe('one two three');
});

it('passes five lines of a flood, holds nobody else back, and lets the speaker talk again', async () => {
  const [flooder, other] = [await talker(), await talker()];
  const results = await Promise.allSettled(Array.from({ length: 20 }, (_, index) => flooder.say(`${index}`)));
  await other.say('calm');
  expect(other.heard.map(({ text }) => text)).toEqual(['0', '1', '2', '3', '4', 'calm']);
  expect(results[5]).toMatchObject({ reason: { message: 'You are talking too fast. Wait a moment.' } });
  await until(
    () =>
      flooder.say('sorry').then(
        () => true,
        () => false,
      ),
    { everyMs: 500 },
  );
});
