import { defineFeature } from '@tidewake/schema';
import { worldWith } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import matchesServer from '../server.ts';
import { balanceTeams } from '../server/teams.ts';
import { Member, matches } from '../shared.ts';

function teamsAfter(members: { team?: number; isBot?: boolean }[], teamCount = 2): number[] {
  const made = members.map((member) => new Member(member));
  balanceTeams(made, teamCount);
  return made.map(({ team }) => team);
}

it('spreads people over the teams before bots', () => {
  expect(teamsAfter([{}, { isBot: true }, {}, { isBot: true }])).toEqual([0, 0, 1, 1]);
  expect(teamsAfter([{}, {}, {}, {}], 3)).toEqual([0, 1, 2, 0]);
});

it('keeps even teams as they are, and moves a bot to even them', () => {
  expect(teamsAfter([{ team: 1 }, { team: 1 }, { team: 0 }])).toEqual([1, 1, 0]);
  expect(teamsAfter([{ team: 0, isBot: true }, { team: 0 }, { team: 0 }, { team: 1 }])).toEqual([1, 0, 0, 1]);
});

it('names a round whose mode or map is unknown', () => {
  const features = [matches, defineFeature({ name: 'sprint', requires: [matches] })];
  const rounds = [
    { mode: 'sprnt', map: 'island' },
    { mode: 'sprint', map: 'crypt' },
  ];
  const world = worldWith(features, {
    maps: { crypt: {} },
    rooms: { raid: { maps: ['crypt'] } },
    matches: { rounds },
  });
  expect(matchesServer.check?.({ config: matches.configOf(world), world, features })).toEqual([
    {
      path: ['rounds', 0, 'mode'],
      message: '"sprnt" is not a feature that requires "matches". There are: sprint',
    },
    { path: ['rounds', 1, 'map'], message: '"crypt" is not a map of the main rooms. There are: island' },
  ]);
});
