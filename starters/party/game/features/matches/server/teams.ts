import { NO_TEAM, type Member } from '../shared.ts';

/** Gives a team to those with none, then moves as few as it takes to even the sizes. Bots move first. */
export function balanceTeams(members: readonly Member[], teamCount: number): void {
  const peopleFirst = members.toSorted((a, b) => Number(a.isBot) - Number(b.isBot) || b.points - a.points);
  for (const member of peopleFirst) joinSmallestTeam(member, members, teamCount);
  for (const member of peopleFirst.toReversed()) {
    const sizes = teamSizes(members, teamCount);
    const [most, fewest] = [Math.max(...sizes), Math.min(...sizes)];
    if (sizes[member.team] === most && most > fewest + 1) member.team = sizes.indexOf(fewest);
  }
}

/** Leaves a member who has a team in it. */
export function joinSmallestTeam(member: Member, members: readonly Member[], teamCount: number): void {
  const sizes = teamSizes(members, teamCount);
  if (member.team === NO_TEAM) member.team = sizes.indexOf(Math.min(...sizes));
}

const teamSizes = (members: readonly Member[], teamCount: number): number[] =>
  Array.from({ length: teamCount }, (_, team) => members.filter((each) => each.team === team).length);
