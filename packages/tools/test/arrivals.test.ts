import type { Connection } from '@tidewake/netcode';
import { groundDistance } from '@tidewake/sim';
import { describe, expect, it, onTestFinished } from 'vitest';
import { TWO_MAPS, twoMapFiles } from '../src/levels/index.ts';
import { displace, launchGame, startLink, until, visit, waitTicks } from '../src/testing/index.ts';
import { addSystem, engineSide } from '../src/testing/local-server.ts';

const { url } = await launchGame({
  features: [],
  world: { ...TWO_MAPS, vitals: { deadSeconds: 0.1 } },
  files: await twoMapFiles(),
});

const playerOf = (hero: Connection) => engineSide(hero).player;

function leastGap(heroes: Connection[]): number {
  const spots = heroes.map((hero) => playerOf(hero).motion);
  return Math.min(...spots.flatMap((a, index) => spots.slice(0, index).map((b) => groundDistance(a, b))));
}

describe('heroes stand clear of each other', () => {
  const WIDTH = 0.7;
  const visitors = (count: number) => Promise.all(Array.from({ length: count }, () => visit(url)));

  it('at home, once someone has left', async () => {
    const [first, ...rest] = [await visit(url), await visit(url), await visit(url)];
    await first.leave();
    expect(leastGap([...rest, ...(await visitors(10))])).toBeGreaterThan(WIDTH);
  });

  it('beyond a door, where the first is on the spawn', async () => {
    const heroes = await visitors(4);
    for (const hero of heroes) await hero.command('map cellar');
    expect(playerOf(heroes[0]!).motion).toMatchObject({ x: 0, y: -5, z: 0 });
    expect(heroes.map((hero) => playerOf(hero).motion.y)).toEqual([-5, -5, -5, -5]);
    expect(leastGap(heroes)).toBeGreaterThan(WIDTH);
  });

  it('when they respawn together', async () => {
    const heroes = await visitors(3);
    for (const hero of heroes) Object.assign(playerOf(hero).vitals, { life: 'dead', stepsLeft: 1 });
    await until(() => heroes.every((hero) => playerOf(hero).motion.snaps === 1));
    expect(leastGap(heroes)).toBeGreaterThan(WIDTH);
  });
});

describe('a hero whose link dies', () => {
  async function silenced() {
    const link = await startLink({ url });
    onTestFinished(() => link.stop());
    const hero = await visit(link.url);
    const { realm, player } = engineSide(hero);
    link.unplug();
    await until(() => !player.client);
    return { hero, realm, player };
  }

  /** A dash covers 3.08 u, and this one is toward −X. */
  function dashFrom(hero: Connection, x: number): void {
    displace(hero, { x, y: 0, z: 0 });
    Object.assign(playerOf(hero).motion, { dashSteps: 0, dashYaw: Math.PI });
  }

  it('in a dash across a door goes through it', async () => {
    const { hero, player } = await silenced();
    dashFrom(hero, -4.4);
    await waitTicks(hero, 15);
    expect(player.motion.map).toBe(1);
  });

  it('in a dash into a trigger sets it off', async () => {
    const { hero, realm } = await silenced();
    const entered: string[] = [];
    addSystem(realm, { entered: (_player, { name }) => void entered.push(name) });
    dashFrom(hero, 12);
    await waitTicks(hero, 15);
    expect(entered).toEqual(['altar']);
  });

  it("while helping a friend up holds that friend's countdown, for 10 s at most", async () => {
    const { hero, player } = await silenced();
    const fallen = await visit(url);
    displace(fallen, { x: player.motion.x + 1, y: 0, z: player.motion.z });
    await fallen.command('hurt 100');
    const { vitals } = playerOf(fallen);
    await waitTicks(hero, 280);
    expect(vitals).toMatchObject({ life: 'downed', stepsLeft: 240, helpedSteps: 0 });
    await waitTicks(hero, 30);
    expect(vitals.stepsLeft).toBeLessThan(240);
  });
});
