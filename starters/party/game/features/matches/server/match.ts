import { moveToMap, type Player, type Realm } from '@tidewake/server-core';
import { resetVitals, stepsIn } from '@tidewake/sim';
import { Member, NO_ROUND, NO_TEAM, matches, type Phase } from '../shared.ts';
import type { Mode } from './mode.ts';
import { balanceTeams, joinSmallestTeam } from './teams.ts';

const NEVER = 2 ** 32 - 1;

/** One room's flow, from the lobby through each round and back. Every wait has a limit, so nobody can stall it. */
export class Match {
  readonly modes = new Map<string, Mode>();
  readonly state;
  private readonly config;
  /** Each hero's own colour, from `tints`. */
  private readonly tints = new Map<string, string | undefined>();
  private goTick = 0;
  /** For how many ticks in a row each of these has been true. */
  private readonly ticks = { someReady: 0, allReady: 0, noPeople: 0, noRivals: 0 };

  constructor(private readonly realm: Realm) {
    this.state = matches.stateOf(realm.state);
    this.config = matches.configOf(realm.world);
  }

  join(player: Player): void {
    const { realm, state, config } = this;
    const member = state.members.get(player.id) ?? new Member({ name: player.stored.name });
    state.members.set(player.id, member);
    const taken = [...this.tints.values()];
    const free = config.tints.find((tint) => !taken.includes(tint));
    if (!this.tints.has(player.id))
      this.tints.set(player.id, free ?? config.tints[taken.length % config.tints.length]);

    // A hero may have been saved in a round of another room, or of this one before a restart.
    const savedOn = realm.around(player.motion).island.id;
    if (member.isInMatch) this.enterRound(player, member);
    else if (savedOn !== realm.world.start && config.rounds.some(({ map }) => map === savedOn))
      this.place(player, realm.world.start);
    else this.mark(player);
  }

  tick(): void {
    const { realm, state, config } = this;
    this.updateMembers();
    if (state.phase === 'lobby') return this.waitForReady();

    const grace = stepsIn(config.returnSeconds);
    const hasNoPeople = this.playing.every(({ isBot }) => isBot);
    if (this.count('noPeople', hasNoPeople) > grace) return this.endMatch();
    const teams = new Set(this.connected.map(({ team }) => team));
    const isOneSided = state.phase === 'round' && this.mode?.hasTeams === true && teams.size < 2;
    if (this.count('noRivals', isOneSided) > grace) return this.endRound();

    // A hero is safe from harm until their page shows the new map.
    const isLoading = ({ isConnected, vitals }: Player) => isConnected && vitals.safeSteps > 0;
    const hasLoaded = state.phase === 'loading' && !this.players.some(isLoading);
    if (hasLoaded || realm.tick >= state.endsTick) this.advance();
  }

  respawnAt(player: Player) {
    const name = this.memberOf(player).isInMatch ? this.mode?.spawnOf?.(player) : undefined;
    const { markers } = this.realm.around(player.motion).island;
    return name === undefined
      ? undefined
      : markers.find((each) => each.type === 'spawn' && each.name === name);
  }

  private advance(): void {
    const { state, config } = this;
    if (state.phase === 'loading') this.countDown();
    else if (state.phase === 'countdown') this.begin('round', this.mode?.seconds ?? 0);
    else if (state.phase === 'round') this.endRound();
    else if (state.phase === 'winner') this.endMatch();
    else if (state.nextRound === NO_ROUND) this.begin('winner', config.winnerSeconds);
    else this.startRound();
  }

  /** Bots never start a match: its clock runs from when the first person is ready. */
  private waitForReady(): void {
    const { realm, state, config } = this;
    const here = this.present.filter(({ isAway }) => !isAway);
    const isWanted = state.nextRound !== NO_ROUND && here.some(({ isReady, isBot }) => isReady && !isBot);
    const allReady = isWanted && here.every(({ isReady }) => isReady);
    const longWait = stepsIn(config.readySeconds) - this.count('someReady', isWanted);
    const shortWait = stepsIn(config.startSeconds) - this.count('allReady', allReady);
    const ticksLeft = allReady ? Math.min(shortWait, longWait) : longWait;
    state.endsTick = isWanted ? realm.tick + ticksLeft : 0;
    if (isWanted && ticksLeft <= 0) this.startRound();
  }

  /** Those who have come since the last round, and are ready, join the match here. */
  private startRound(): void {
    const { state, config } = this;
    state.round = state.nextRound;
    state.mode = config.rounds[state.round]?.mode ?? '';
    this.goTick = NEVER;
    this.begin('loading', config.loadingSeconds);
    for (const member of state.members.values())
      Object.assign(member, { gained: 0, note: '', isInMatch: member.isReady });
    if (this.mode?.hasTeams) balanceTeams(this.connected, config.teams.length);
    this.attempt(() => this.mode?.prepare?.());
    for (const player of this.players) this.enterRound(player, this.memberOf(player));
  }

  private enterRound(player: Player, member: Member): void {
    const { mode, config, state } = this;
    if (mode?.hasTeams) joinSmallestTeam(member, this.playing, config.teams.length);
    this.attempt(() => {
      const map = config.rounds[state.round]?.map ?? this.realm.world.start;
      this.place(player, map, mode?.spawnOf?.(player));
      mode?.enter?.(player);
    });
  }

  private countDown(): void {
    const beat = stepsIn(this.mode?.beatSeconds ?? 0) || 1;
    this.begin('countdown', this.config.countdownSeconds);
    this.goTick = this.state.endsTick = Math.ceil(this.state.endsTick / beat) * beat;
    for (const player of this.players) this.mark(player);
  }

  private endRound(): void {
    this.attempt(() => this.mode?.finish?.());
    this.goTick = 0;
    this.begin('scoreboard', this.config.scoreboardSeconds);
    for (const player of this.players) this.mark(player);
  }

  private endMatch(): void {
    const { realm, state, players } = this;
    if (this.goTick > 0) this.endRound();
    Object.assign(state, { phase: 'lobby', round: NO_ROUND, mode: '', endsTick: 0 });
    Object.assign(this.ticks, { someReady: 0, allReady: 0, noPeople: 0 });
    for (const member of state.members.values())
      if (member.isInMatch)
        Object.assign(member, { isInMatch: false, isReady: member.isBot, team: NO_TEAM, points: 0 });
    for (const player of players) this.place(player, realm.world.start);
  }

  /** Someone who leaves during their match stays a member, so that they can come back to their team and points. */
  private updateMembers(): void {
    const { realm, state, config } = this;
    for (const [id, member] of state.members) {
      const player = realm.players.get(id);
      member.isAway = !player?.isConnected;
      if (player) member.name = player.stored.name;
      if (player || member.isInMatch) continue;
      state.members.delete(id);
      this.tints.delete(id);
    }
    const readyCount = this.present.filter(({ isReady }) => isReady).length;
    state.nextRound = config.rounds
      .map(({ mode }) => this.modes.get(mode))
      .findIndex((mode, index) => index > state.round && mode && (readyCount > 1 || !mode.hasTeams));
  }

  /** Stands a hero up on a map, even one who has just died. */
  private place(player: Player, map: string, spawn?: string): void {
    resetVitals(player.vitals, player.maxHealth, this.realm.world.vitals);
    this.mark(player);
    moveToMap(this.realm, player, map, spawn);
  }

  /** Gives a hero their colour, and the tick at which they may move. */
  private mark(player: Player): void {
    const member = this.memberOf(player);
    const team = this.mode?.hasTeams ? this.config.teams[member.team] : undefined;
    member.tint = team?.tint ?? this.tints.get(player.id) ?? '';
    player.setAppearance({ tint: member.tint || null });
    matches.motionOf(player.motion).goTick = member.isInMatch ? this.goTick : 0;
  }

  private begin(phase: Phase, seconds: number): void {
    Object.assign(this.state, { phase, endsTick: this.realm.tick + stepsIn(seconds) });
  }

  private count(what: keyof Match['ticks'], isTrue: boolean): number {
    return (this.ticks[what] = isTrue ? this.ticks[what] + 1 : 0);
  }

  /** A mistake in a mode is logged, and the match goes on. */
  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.realm.services.log.error({ err: error, feature: this.state.mode }, 'A mode failed');
    }
  }

  private memberOf({ id }: Player): Member {
    return this.state.members.get(id) ?? new Member();
  }

  private get mode(): Mode | undefined {
    return this.modes.get(this.state.mode);
  }

  /** The members who are in the room. */
  private get present(): Member[] {
    return Array.from(this.realm.players.values(), (player) => this.memberOf(player));
  }

  /** Those of them who are in the match. */
  private get playing(): Member[] {
    return this.present.filter(({ isInMatch }) => isInMatch);
  }

  /** Those of them whose link is up. A closed tab leaves its hero in the room for a while. */
  private get connected(): Member[] {
    return this.playing.filter(({ isAway }) => !isAway);
  }

  /** Those who are in the match, as players. */
  private get players(): Player[] {
    return [...this.realm.players.values()].filter((player) => this.memberOf(player).isInMatch);
  }
}
