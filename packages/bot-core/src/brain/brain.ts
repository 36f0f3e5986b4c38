import type { Connection } from '@tidewake/netcode';
import { EngineConnection } from '@tidewake/netcode/internal';
import { RARITIES, type Vec2 } from '@tidewake/schema';
import { defaultOf, startParts } from '@tidewake/schema/internal';
import { createRandom, pointAhead, yawToward } from '@tidewake/sim';
import type { Plan } from './behaviour.ts';
import type { BotPart, Mind } from './define-bot.ts';
import { dress, isUpgrade } from './dress.ts';
import { Legs, steerToward } from './legs.ts';
import { helpUp, wander } from './roam.ts';
import { isInVain } from './route.ts';

/** About a person's reaction time. */
const DECIDE_EVERY_MS = 250;
const STILL = { x: 0, z: 0 };

export interface Brain {
  /** Sets the connection's intent. Call it before each `connection.update()`. */
  think(nowMs: number): void;
}

/** Plays any connection, knowing only what that player's screen could show. */
export function createBrain(connection: Connection, seed: number, parts: readonly BotPart[]): Brain {
  if (!(connection instanceof EngineConnection))
    throw new TypeError('createBrain needs a connection from connect().');
  const { faults, data } = connection;
  let isWaiting = false;
  const mind: Mind = {
    connection,
    seed,
    random: createRandom(seed),
    rateItem: ({ rarity }) => 1 + RARITIES.indexOf(rarity),
    isUpgrade: (item) => isUpgrade(mind, item),
    oneAtATime(request) {
      const asked = isWaiting ? undefined : request();
      if (!asked) return;
      isWaiting = true;
      void asked.catch(() => {}).finally(() => (isWaiting = false));
    },
  };
  const features = startParts(parts, faults, (part, use) =>
    part.setup(mind, { config: part.feature.configOf(data.world), use }),
  );
  const behaviours = [
    { feature: undefined, running: { behaviours: [dress(mind), helpUp(mind), wander(mind)] } },
    ...features,
  ]
    .flatMap(({ feature, running }) => running.behaviours.map((behaviour) => ({ feature, behaviour })))
    .toSorted((a, b) => b.behaviour.priority - a.behaviour.priority);
  const legs = new Legs(connection);
  let plan: Plan = {};
  let decidedMs = -Infinity;

  function decide(): Plan {
    for (const { feature, behaviour } of behaviours) {
      const wanted = faults.run(feature, () => behaviour.decide());
      if (wanted && !(wanted.goTo && isInVain(connection, wanted.goTo))) return wanted;
    }
    return {};
  }

  function hold({ press, numbers }: Plan): void {
    connection.setIntent({
      ...Object.fromEntries(data.buttons.map((button) => [button, press?.includes(button) ?? false])),
      ...Object.fromEntries(Object.entries(data.numbers).map(([name, number]) => [name, defaultOf(number)])),
      ...numbers,
    });
  }

  function moveFor({ move, steerTo, goTo }: Plan, nowMs: number): Vec2 {
    if (move) return move;
    if (steerTo) return steerToward(connection, steerTo);
    return goTo ? legs.toward(goTo, nowMs) : STILL;
  }

  return {
    think(nowMs) {
      const { position, life } = connection.hero;
      if (nowMs - decidedMs >= (plan.decideInMs ?? DECIDE_EVERY_MS)) {
        decidedMs = nowMs;
        plan = life === 'alive' && connection.status === 'online' ? decide() : {};
        hold(plan);
      }
      const { aimAt, aimPitch = 0 } = plan;
      connection.setIntent({
        move: moveFor(plan, nowMs),
        aim: aimAt ? pointAhead(STILL, yawToward(position, aimAt), 1) : STILL,
        aimPitch,
      });
    },
  };
}
