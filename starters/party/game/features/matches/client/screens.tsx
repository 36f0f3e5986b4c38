import { useSignal } from '@preact/signals';
import { t, type Game } from '@tidewake/client-core';
import { playSound } from '@tidewake/client-core/sound';
import { InviteLink } from '@tidewake/client-core/start';
import { Corner, Panel } from '@tidewake/client-core/ui';
import { useEffect } from 'preact/hooks';
import type { Member } from '../shared.ts';
import { beep } from './beep.ts';
import type { MatchView } from './view.ts';

const MOST_ROWS = 8;
const [COUNT, GO] = [beep('matches.count', 440), beep('matches.go', 880)];
const [END, WIN] = [beep('matches.end', 330), beep('matches.win', 1047)];

interface Props {
  match: MatchView;
}
interface LobbyProps extends Props {
  controls: Game['controls'];
  toggleReady: () => void;
}

const clock = (seconds = 0) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** The first few members, and you in any case. */
const rowsOf = (members: Member[], { me }: MatchView) =>
  members.filter((member, index) => index < MOST_ROWS || member === me);

export function Screens(props: LobbyProps) {
  const { match } = props;
  const { me, phase, mode, count, secondsLeft = 0 } = match;
  if (!me) return null;
  if (!me.isInMatch) return <Lobby {...props} />;
  if (phase === 'scoreboard' || phase === 'winner') return <Scoreboard match={match} />;
  return (
    <>
      {(phase !== 'round' || count !== undefined) && <Countdown match={match} />}
      {phase === 'round' && (
        <Corner at="top-center">
          <div class="plaque match-status">
            <b class="match-clock" role="timer" data-urgent={secondsLeft <= 10}>
              {clock(secondsLeft)}
            </b>
            {mode?.Status && <mode.Status />}
          </div>
        </Corner>
      )}
    </>
  );
}

function Lobby({ match, controls, toggleReady }: LobbyProps) {
  const isInviting = useSignal(false);
  const isReady = match.me?.isReady;
  const key = controls.device.value === 'touch' ? '' : controls.label('ready');
  const waiting = match.members.filter(({ isInMatch }) => !isInMatch);
  return (
    <Corner at="top-left" order={20}>
      <section class="plaque match-lobby">
        <p>{lobbyNews(match)}</p>
        <ul>
          {rowsOf(waiting, match).map((member, index) => (
            <li key={index} data-ready={member.isReady}>
              <span role="img" aria-label={member.isReady ? t('Ready') : t('Not ready')}>
                {member.isReady ? '✓' : '…'}
              </span>
              <Name member={member} match={match} />
            </li>
          ))}
        </ul>
        {/* With the focus, a button would take the space bar from the jump. */}
        <div class="row" onMouseDown={(event) => event.preventDefault()}>
          <button type="button" class={isReady ? '' : 'primary'} onClick={toggleReady}>
            {isReady ? t('Not ready') : t('Ready')} {key && <kbd>{key}</kbd>}
          </button>
          <button type="button" onClick={() => (isInviting.value = true)}>
            {t('Invite')}
          </button>
        </div>
      </section>
      {isInviting.value && (
        <Panel title={t('Invite')} controls={controls} onClose={() => (isInviting.value = false)}>
          <InviteLink />
        </Panel>
      )}
    </Corner>
  );
}

function lobbyNews({ phase, me, mode, nextMode, number, roundCount, secondsLeft }: MatchView): string {
  const time = clock(secondsLeft);
  if (phase === 'lobby' && secondsLeft !== undefined) return t('The match starts in {time}.', { time });
  if (phase === 'lobby') return me?.isReady ? t('Waiting for another player.') : t('Press Ready to play.');

  const round = { number, total: roundCount, mode: mode?.title ?? '', time };
  const now =
    phase === 'round'
      ? t('Round {number} of {total}, {mode}, ends within {time}.', round)
      : phase === 'scoreboard' || phase === 'winner'
        ? t('The others see their scores for {time}.', { time })
        : t('Round {number} of {total}, {mode}, is starting.', round);
  if (!me?.isReady) return `${now} ${t('Press Ready to play next.')}`;
  return `${now} ${nextMode && phase !== 'winner' ? t('You join the next round.') : t('You join the next match.')}`;
}

function Countdown({ match }: Props) {
  const { phase, mode, count, number, roundCount } = match;
  useEffect(() => void (count !== undefined && playSound(count > 0 ? COUNT : GO)), [count]);
  return (
    <div class="match-middle">
      <div class="plaque match-intro" data-done={count === 0}>
        <small>{t('Round {number} of {total}', { number, total: roundCount })}</small>
        <h2>{mode && t(mode.title)}</h2>
        <p>{mode && t(mode.goal)}</p>
        {count === undefined && (
          <small>{phase === 'loading' ? t('Waiting for everyone to load…') : t('Get ready…')}</small>
        )}
      </div>
      {count !== undefined && (
        <b key={count} class="match-count" role="status">
          {count || t('Go!')}
        </b>
      )}
    </div>
  );
}

function Scoreboard({ match }: Props) {
  const { phase, mode, nextMode, me, secondsLeft } = match;
  const ranked = match.members.filter(({ isInMatch }) => isInMatch).toSorted((a, b) => b.points - a.points);
  const placeOf = ({ points }: Member) => 1 + ranked.findIndex((other) => other.points === points);
  const winners = ranked.filter((member) => placeOf(member) === 1);
  const names = winners.map(({ name }) => name).join(', ');
  const [isOver, time] = [phase === 'winner', clock(secondsLeft)];
  const shared = winners.length === ranked.length ? t('It is a draw!') : t('{names} win!', { names });
  const verdict = winners.length === 1 ? t('{name} wins!', { name: names }) : shared;
  useEffect(() => void playSound(isOver ? WIN : END), [isOver]);
  return (
    <div class="match-middle">
      <section class="sailcloth match-scores" data-phase={phase}>
        <h2>{isOver ? verdict : mode && t(mode.title)}</h2>
        {!isOver && mode?.Result && <mode.Result />}
        <table>
          {rowsOf(ranked, match).map((member, index) => (
            <tr key={index} aria-current={member === me}>
              <td>{placeOf(member)}</td>
              <th scope="row">
                <Name member={member} match={match} />
              </th>
              <td>{!isOver && member.note}</td>
              <td class="match-gained">
                {!isOver && member.gained !== 0 && `${member.gained > 0 ? '+' : ''}${member.gained}`}
              </td>
              <td>
                <b>{member.points}</b>
              </td>
            </tr>
          ))}
        </table>
        <small>
          {isOver
            ? t('Back to the lobby in {time}', { time })
            : nextMode
              ? t('Next: {mode}, in {time}', { mode: nextMode.title, time })
              : t('The winner in {time}', { time })}
        </small>
      </section>
    </div>
  );
}

function Name({ member, match }: Props & { member: Member }) {
  const team = match.teams[member.team];
  return (
    <span class="match-name" data-away={member.isAway} data-you={member === match.me}>
      {member.tint && (
        <span style={{ color: member.tint }}>{team?.tint === member.tint ? team.mark : '■'} </span>
      )}
      <bdi>{member.name}</bdi>
    </span>
  );
}
