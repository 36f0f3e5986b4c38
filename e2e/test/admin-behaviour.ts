import { randomUUID } from 'node:crypto';
import { newIdentity, noticesOf, uidOf, visit, type Visitor } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { chatEvent, chatRequest } from '../../game/features/chat/shared.ts';
import { readHeroCodes } from '../../packages/client-core/src/picker/hero-code.ts';
import { runAdmin, startLink, until, type TestServer } from '../src/index.ts';
import { visitFrom } from './visit-from.ts';
import { belongings } from '../src/belongings.ts';

/** What the game promises. A test that waits this long has not measured speed, but found that nothing happened. */
const BITES = { timeoutMs: 5000 };

export interface Hosting {
  /** They run with `--dev` and `--trust-proxy`, on one database. */
  servers: TestServer[];
  /** Every row of every table, as text. */
  dump(): Promise<string>;
  /** Runs a command that must succeed, and gives what it prints. Left out, each is a process of its own. */
  carryOut?: (...args: string[]) => Promise<string>;
}

/** Each command of `tidewake admin`, with the players spread over these servers. */
export function describeAdmin({ servers, dump, carryOut }: Hosting): void {
  const [first, last] = [servers[0]!, servers.at(-1)!];
  const ask = (...args: string[]) => runAdmin(first.database, args);
  async function program(...args: string[]): Promise<string> {
    const { code, output } = await ask(...args);
    expect(code, output).toBe(0);
    return output.trim();
  }
  const admin = carryOut ?? program;
  const endingOf = (connection: Visitor) => {
    let ending;
    connection.onEnd((each) => (ending = each));
    return () => until(() => ending, BITES);
  };
  const named = (name: string) => ({ name, key: randomUUID() });

  it('lists who is playing, and nobody who has left', async () => {
    const players = [await visit(first.url, named('Ann Bonny')), await visit(last.url, named('海の子'))];
    await (await visit(last.url)).leave();
    const rows = players.map(({ hero, room, roomCode }) => ({
      id: hero.id,
      island: room.roomId,
      room: roomCode,
      type: 'public',
      name: hero.name,
    }));
    expect(new Set(JSON.parse(await program('players', '--json')))).toEqual(new Set(rows));
    expect(await admin('players')).toContain(
      `${rows[0]!.id}  ${rows[0]!.island}  ${rows[0]!.room}  public  Ann Bonny`,
    );
  });

  it('kicks a player, and one whose link is down, tells each why, and lets them back when they ask', async () => {
    const link = await startLink({ url: last.url });
    const identities = [newIdentity(), newIdentity()];
    const [online, away] = [await visit(first.url, identities[0]), await visit(link.url, identities[1])];
    const endings = [endingOf(online), endingOf(away)];
    const plugIn = link.unplug();
    await admin('kick', identities[0]!.name.toUpperCase(), '--reason', 'Blocking the jetty');
    await program('kick', '--reason', 'Blocking the jetty', '--', away.hero.id);
    plugIn();

    for (const ending of endings) {
      const message = 'You were kicked from the game. Reason: Blocking the jetty';
      expect(await ending()).toMatchObject({ reason: 'removed', message });
    }
    await link.stop();
    await (await visit(last.url, identities[0])).unequip('weapon');
    expect(await ask('kick', identities[1]!.name)).toEqual({
      code: 1,
      output: `${identities[1]!.name} is not playing.\n`,
    });
  });

  it('bans through a restart, and after unban gives the hero back with everything', async () => {
    const identity = newIdentity();
    const player = await visit(last.url, identity);
    await player.equip(uidOf(player, 'breastplate'));
    await player.command('hurt 30');
    const had = belongings(player);
    const ending = endingOf(player);

    const reason = `Too long for a close frame: ${'é'.repeat(150)}`;
    await admin('ban', identity.name, '--for', '7d', '--reason', reason);
    const told = {
      reason: 'removed',
      message: `You are banned from this game for 7 days. Reason: ${reason}`,
    };
    expect(await ending()).toMatchObject(told);
    await last.restart();
    for (const { url } of servers) await expect(visit(url, identity)).rejects.toMatchObject(told);
    expect(await admin('bans')).toMatch(new RegExp(`ban +7 days .* ${identity.name}$`));

    expect(await admin('unban', identity.name)).toBe(`${identity.name} is no longer banned.`);
    const back = await visit(first.url, identity);
    expect(belongings(back)).toEqual(had);
    expect([back.hero.id, back.hero.health]).toEqual([player.hero.id, 70]);
  });

  it("bans a player's whole /64, with their other heroes, and keeps no address in the clear", async () => {
    const griefer = newIdentity();
    await (await visitFrom('2001:db8:aaaa:1::1', first.url, griefer)).leave();
    const otherHero = endingOf(await visitFrom('2001:db8:aaaa:1::2', last.url));
    const neighbour = await visitFrom('2001:db8:aaaa:2::1', last.url);

    expect(await admin('ban', griefer.name, '--address')).toContain('Other heroes who last came from it: 1.');
    const told = { reason: 'removed', message: 'Your network address is banned from this game.' };
    expect(await otherHero()).toMatchObject(told);
    await expect(visitFrom('2001:db8:aaaa:1::3', last.url)).rejects.toMatchObject(told);
    await neighbour.unequip('weapon');
    expect([await dump(), ...servers.map(({ output }) => output)].join()).not.toContain('db8:');

    await admin('unban', griefer.name);
    await visitFrom('2001:db8:aaaa:1::3', last.url);
  });

  it('does not ban the address of a proxy that was not counted, and logs the count', async () => {
    const players = [];
    for (let host = 1; host <= 6; host++)
      players.push(await visitFrom(`203.0.113.${host}, 198.51.100.1`, last.url));
    const ending = endingOf(players[0]!);
    expect(await admin('ban', players[0]!.hero.id, '--address')).toContain('No address is banned.');
    expect(await ending()).toMatchObject({ reason: 'removed' });
    await players[1]!.unequip('weapon');
    await visitFrom('203.0.113.7, 198.51.100.1', last.url);
    expect(last.output).toContain('TIDEWAKE_TRUST_PROXY=2');
  });

  it('never bans loopback, and ends a ban when its time is up', async () => {
    const identity = newIdentity();
    await (await visit(first.url, identity)).leave();
    expect(await admin('ban', identity.name, '--address')).toContain('No address is banned.');
    await visit(last.url);

    await admin('ban', identity.name, '--for', '1s');
    await until(() => visit(last.url, identity).catch(() => false), { everyMs: 300 });
  });

  it('mutes a player, through a rejoin too, until unmute', async () => {
    const identity = newIdentity();
    const before = await visit(last.url, identity);
    const notices = noticesOf(before);
    await admin('mute', identity.name, '--for', '2h', '--reason', 'Spam');
    const told = 'You are muted for 2 hours. Reason: Spam';
    await until(() => notices.includes(told), BITES);
    await expect(before.request(chatRequest, { text: 'One' })).rejects.toThrow(told);
    await before.leave();

    const player = await visit(first.url, identity);
    const [heard, laterNotices] = [[], noticesOf(player)] as string[][];
    player.on(chatEvent, ({ text }) => heard!.push(text));
    await expect(player.request(chatRequest, { text: 'Two' })).rejects.toThrow(told);
    await admin('unmute', identity.name);
    await until(() => laterNotices!.includes('You are no longer muted.'), BITES);
    await player.request(chatRequest, { text: 'Three' });
    expect(heard).toEqual(['Three']);
  });

  it('renames a hero on every screen, but not to a lookalike of another, and frees the old name', async () => {
    const [player, witness] = [await visit(first.url, named('Rude')), await visit(last.url, named('Alice'))];
    expect(await ask('rename', 'Rude', 'AIice')).toEqual({
      code: 1,
      output: expect.stringContaining('is taken'),
    });
    await expect(visit(first.url, named('Rude'))).rejects.toThrow('is taken');

    await admin('rename', 'Rude', 'Polite');
    await until(
      () => player.hero.name === 'Polite' && witness.heroes.get(player.hero.id)?.name === 'Polite',
      BITES,
    );
    await visit(first.url, named('Rude'));
  });

  it('prints a new hero code, ends the connection of the old one, and refuses it from then on', async () => {
    const identity = newIdentity();
    const thief = await visit(last.url, identity);
    const had = belongings(thief);
    const ending = endingOf(thief);

    const [code] = readHeroCodes(await admin('code', identity.name));
    const told = { reason: 'removed', message: expect.stringContaining('hero code has been replaced') };
    expect(await ending()).toMatchObject(told);
    await expect(visit(first.url, { ...identity, name: 'Another' })).rejects.toMatchObject(told);
    const owner = await visit(first.url, { ...code, create: false });
    expect([owner.hero.id, belongings(owner)]).toEqual([thief.hero.id, had]);
  });

  it('gives one clear line for an unknown name', async () => {
    expect(await ask('ban', 'Nobody')).toEqual({ code: 1, output: 'No hero has the name or id "Nobody".\n' });
  });
}
