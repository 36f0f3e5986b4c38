import { schema, t, type SchemaType } from '@colyseus/schema';
import type { Connection } from '@tidewake/netcode';
import { colour, defineFeature, defineMessage, positive, translatable, type Motion } from '@tidewake/schema';
import { z } from 'zod';

export const NO_TEAM = -1;
export const NO_ROUND = -1;

/** A match goes from `loading` to `scoreboard` once for each round. */
export type Phase = 'lobby' | 'loading' | 'countdown' | 'round' | 'scoreboard' | 'winner';

/** Someone who is in the room, or who has left it during their match. */
export const Member = schema(
  {
    name: t.string().default(''),
    tint: t.string().default(''),
    team: t.int8().default(NO_TEAM),
    points: t.int32().default(0),
    /** Their points in this round, and what its mode says about them. */
    gained: t.int32().default(0),
    note: t.string().default(''),
    isReady: t.boolean().default(false),
    isInMatch: t.boolean().default(false),
    isBot: t.boolean().default(false),
    isAway: t.boolean().default(false),
  },
  'matches.Member',
);
export type Member = SchemaType<typeof Member>;

/** It names the wanted state, so that sending it twice does no harm. */
export const readyRequest = defineMessage(
  'ready',
  z.object({ isReady: z.boolean(), isBot: z.boolean().default(false) }),
);

const word = z.string().min(1).max(40);

export const matches = defineFeature({
  name: 'matches',
  config: z.strictObject({
    rounds: z
      .array(z.strictObject({ mode: word, map: word }))
      .max(100)
      .default([])
      .describe("A match plays these in order. A mode is a feature's name"),
    teams: z
      .array(z.strictObject({ name: word, tint: colour, mark: word }))
      .min(2)
      .max(8)
      .default([
        { name: translatable('Orange'), tint: '#ff8a2b', mark: '▲' },
        { name: translatable('Blue'), tint: '#2f8cff', mark: '●' },
      ])
      .describe('A mark tells teams apart where colour does not'),
    tints: z.array(colour).max(200).default([]).describe('A colour for each player, outside team rounds'),
    readySeconds: positive(600).default(20).describe('The longest wait for those who are not ready'),
    startSeconds: positive(60).default(2).describe('The wait once everyone is ready'),
    loadingSeconds: positive(60).default(6).describe("The longest wait for a round's map to load"),
    countdownSeconds: positive(60).default(3),
    scoreboardSeconds: positive(600).default(7),
    winnerSeconds: positive(600).default(6),
    returnSeconds: positive(600)
      .default(10)
      .describe('How long play goes on with an empty team, or only bots'),
  }),
  state: {
    room: {
      phase: t.string<Phase>().default('lobby'),
      /** Indices into `rounds`. */
      round: t.int8().default(NO_ROUND),
      nextRound: t.int8().default(NO_ROUND),
      mode: t.string().default(''),
      /** The tick at which the phase ends, or 0 in a lobby that is not counting down. */
      endsTick: t.uint32().default(0),
      members: t.map(Member),
    },
  },
  // The tick at which the hero is let go, or 0 outside a round. A page has it ahead, and so predicts the start.
  predicted: { goTick: t.uint32().default(0) },
  holdsStill: (motion, { tick }) => tick < motion.goTick,
  messages: [readyRequest],
  sounds: ['ready', 'count', 'go', 'end', 'win'],
});

/** Steps since the start of a hero's round, or undefined if they are not playing one. A predicted step may call it. */
export function stepsPlayed(motion: Motion, tick: number): number | undefined {
  const { goTick } = matches.motionOf(motion);
  return goTick > 0 && tick >= goTick ? tick - goTick : undefined;
}

/** Whether your hero takes part in this mode's round, from its loading to the end of its scoreboard. */
export const isInRound = ({ state, hero }: Connection, mode: { name: string }): boolean =>
  matches.stateOf(state).mode === mode.name && memberOf(state, hero.id)?.isInMatch === true;

/** Whether your hero is playing this mode's round now. */
export const isPlaying = (connection: Connection, mode: { name: string }): boolean =>
  isInRound(connection, mode) && stepsPlayed(connection.motion, connection.tick) !== undefined;

export const memberOf = (state: Connection['state'], heroId: string) =>
  matches.stateOf(state).members.get(heroId);

export const teamOf = (state: Connection['state'], heroId: string): number =>
  memberOf(state, heroId)?.team ?? NO_TEAM;
