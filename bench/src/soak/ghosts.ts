import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from '@tidewake/netcode';
import type { Vec2 } from '@tidewake/schema';
import { readPose } from '@tidewake/schema/internal';
import { groundDistance } from '@tidewake/sim';
import { creatures } from '../../../game/features/creatures/shared.ts';

/** Creatures come, go and run while the bots stand, so a view is wrong about one only if it stays wrong for this long. */
const CREATURE_PATIENCE_MS = 1500;

/** A bar or a pad moves a hero who stands still, and others draw that in the past: by less than this. */
const TRAIL_MS = 1000;
const TRAIL_STEP_MS = 25;

/** Where each hero has just been on their own screen, by id. */
type Trails = Map<string, Vec2[]>;

async function recordTrails(connections: readonly Connection[]): Promise<Trails> {
  const trails: Trails = new Map(connections.map(({ hero }) => [hero.id, []]));
  const endsMs = performance.now() + TRAIL_MS;
  while (performance.now() < endsMs) {
    await sleep(TRAIL_STEP_MS);
    for (const { hero } of connections) trails.get(hero.id)!.push({ ...hero.position });
  }
  return trails;
}

/** With everyone back and settled, each must see all that is near, and nothing that is not there. Gives the faults. */
export async function findGhosts(connections: readonly Connection[]): Promise<string[]> {
  const trails = await recordTrails(connections);
  const roomIds = new Set(connections.map(({ room }) => room.roomId));
  const rooms = [...roomIds].map((id) => connections.filter(({ room }) => room.roomId === id));
  const faults = rooms.flatMap((all) => all.flatMap((connection) => heroFaults(connection, all, trails)));
  const uids = connections.flatMap(({ bag }) => bag.map(({ uid }) => uid));
  if (new Set(uids).size !== uids.length) faults.push('an item is in two bags');

  const suspected = new Set(rooms.flatMap(creatureFaults));
  await sleep(CREATURE_PATIENCE_MS);
  return [...faults, ...rooms.flatMap(creatureFaults).filter((fault) => suspected.has(fault))];
}

function heroFaults(
  { hero, heroes, roster, status, mapId, data }: Connection,
  all: readonly Connection[],
  trails: Trails,
): string[] {
  const faults = [];
  if (status !== 'online') faults.push(`is ${status}`);
  if (roster.size !== all.length) faults.push(`lists ${roster.size} players`);
  const onMap = all.filter((other) => other.mapId === mapId).map((other) => other.hero);
  for (const { id, name } of heroes.values())
    if (!onMap.some((other) => other.id === id)) faults.push(`sees the ghost of ${name}`);
  for (const other of onMap) {
    const seen = heroes.get(other.id);
    const isNear = groundDistance(hero.position, other.position) < data.world.view.radius - 1;
    if (isNear && !seen) faults.push(`cannot see ${other.name}`);
    if (seen && trails.get(other.id)!.every((at) => groundDistance(seen.position, at) > 1))
      faults.push(`has a stale ${other.name}`);
  }
  return faults.map((fault) => `${hero.name} ${fault}`);
}

/** A creature that one bot is shown must be shown to every bot near it. */
function creatureFaults(connections: readonly Connection[]): string[] {
  const shownTo = ({ state }: Connection) => creatures.stateOf(state).live;
  const known = new Map(connections.flatMap((connection) => [...shownTo(connection)]));
  return [...known].flatMap(([id, creature]) => {
    const at = { x: 0, z: 0, yaw: 0, lift: 0 };
    readPose(creature, at);
    return connections
      .filter(({ island }) => island.index === (creature.map ?? 0))
      .filter(({ hero, data }) => groundDistance(hero.position, at) < data.world.view.radius - 1)
      .filter((connection) => !shownTo(connection).has(id))
      .map(({ hero }) => `${hero.name} disagrees with the others about the ${creature.kind} ${id}`);
  });
}
