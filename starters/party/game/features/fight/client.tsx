import { signal } from '@preact/signals';
import { defineClient, t, tRich } from '@tidewake/client-core';
import { burst } from '@tidewake/client-core/effects';
import { playSound } from '@tidewake/client-core/sound';
import { Corner, useLive } from '@tidewake/client-core/ui';
import { RESPAWN, text } from '@tidewake/schema';
import type { ComponentChildren } from 'preact';
import combatClient from '../combat/client.ts';
import matchesClient from '../matches/client.tsx';
import { beep } from '../matches/client/beep.ts';
import { NO_TEAM, isInRound, matches, memberOf, teamOf } from '../matches/shared.ts';
import { drawGear } from './client/draw-gear.ts';
import './client/fight.css';
import { fight, hitRuleIn, knockoutEvent, leaderOf } from './shared.ts';

const FEED = { lines: 4, seconds: 5 };
const CONFETTI = { count: 30, size: 0.16, speed: 5, rise: 5, gravity: 12, seconds: 0.9 };
const [POP, SCORE] = [beep('fight.pop', 700, 90), beep('fight.score', 660, 1320)];
const BACK = beep('fight.respawn', 300, 900);

export default defineClient(fight, {
  setup(game, { config, use }) {
    const { connection } = game;
    const { teams } = matches.configOf(connection.data.world);
    const gear = drawGear(game);
    const useScores = () => useLive(() => [...fight.stateOf(connection.state).scores]);
    const feed = signal<{ line: ComponentChildren; untilMs: number; isMine: boolean }[]>([]);

    /** A team has a mark as well as a colour, for players who cannot tell the colours apart. */
    const Badge = ({ team, name }: { team: number; name?: string | undefined }) => (
      <b>
        <span style={{ color: teams[team]?.tint }}>{teams[team]?.mark}</span>{' '}
        <bdi>{name ?? t(teams[team]?.name ?? '')}</bdi>
      </b>
    );
    const nameOf = (id: string) => (
      <Badge team={teamOf(connection.state, id)} name={memberOf(connection.state, id)?.name} />
    );

    const Status = () => (
      <div class="fight-scores">
        {useScores().map((score, team) => (
          <span key={team} aria-current={team === teamOf(connection.state, connection.hero.id)}>
            <Badge team={team} /> <b>{score}</b>/{config.scoreToWin}
          </span>
        ))}
      </div>
    );
    function Result() {
      const scores = useScores();
      const [winner, score] = [leaderOf(scores), scores.toSorted((a, b) => b - a).join('–')];
      if (winner === NO_TEAM) return <p>{t('A draw, {score}', { score })}</p>;
      return <p>{tRich('{team} wins {score}', { team: <Badge team={winner} />, score })}</p>;
    }

    const goal = text('Blast the other team, or knock them off. First to {score} wins.', {
      score: config.scoreToWin,
    });
    use(matchesClient).addMode(fight, { title: text('Team fight'), goal, Status, Result });
    use(combatClient).allowHits(hitRuleIn(connection));

    connection.on(knockoutEvent, ({ id, by }) => {
      if (!isInRound(connection, fight)) return;
      const [name, me] = [nameOf(id), connection.hero.id];
      const line = by
        ? tRich('{by} popped {name}', { by: nameOf(by), name })
        : tRich('{name} fell', { name });
      const untilMs = connection.roomMs + 1000 * FEED.seconds;
      feed.value = [...feed.value, { line, untilMs, isMine: id === me || by === me }].slice(-FEED.lines);
      playSound(by === me ? SCORE : POP);
      const hero = connection.heroes.get(id);
      if (hero?.tint) burst({ ...CONFETTI, colours: [hero.tint, '#ffffff'] }, hero.position);
    });
    connection.onSnap(({ heroId, reason }) => {
      if (heroId === connection.hero.id && reason === RESPAWN) playSound(BACK);
    });

    return {
      update() {
        gear.update();
        if (connection.roomMs > (feed.value[0]?.untilMs ?? Infinity)) feed.value = feed.value.slice(1);
      },
      Hud: () => (
        <Corner at="top-right" order={200}>
          <div class="fight-feed" role="log">
            {feed.value.map(({ line, isMine }, index) => (
              <p key={index} class="plaque" aria-current={isMine}>
                {line}
              </p>
            ))}
          </div>
        </Corner>
      ),
      dispose: () => gear.dispose(),
    };
  },
});
