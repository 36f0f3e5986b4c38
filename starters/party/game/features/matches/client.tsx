import { signal } from '@preact/signals';
import { defineClient } from '@tidewake/client-core';
import { defineSound, playSound } from '@tidewake/client-core/sound';
import { errorText, toast } from '@tidewake/client-core/ui';
import { text } from '@tidewake/schema';
import { Screens } from './client/screens.tsx';
import { readMatch, type ModeView } from './client/view.ts';
import { matches, readyRequest } from './shared.ts';
import './client/matches.css';

/** A second press this soon is a double tap, and not a change of mind. */
const DOUBLE_TAP_MS = 700;

const beep = (name: string, hz: number, seconds: number) =>
  defineSound(`matches.${name}`, [{ wave: 'triangle', hz, gain: 0.2, seconds }]);
const SOUNDS = {
  ready: beep('ready', 660, 0.12),
  count: beep('count', 440, 0.15),
  go: beep('go', 880, 0.4),
  end: beep('end', 330, 0.5),
  win: beep('win', 1047, 0.8),
};

export default defineClient(matches, {
  actions: {
    ready: {
      title: text('Ready'),
      keyboard: ['KeyR'],
      pad: ['Pad14'],
      available: ({ world }) => matches.configOf(world).rounds.length > 0,
    },
  },
  setup({ connection, controls }, { config }) {
    const modes = new Map<string, ModeView>();
    const view = signal(readMatch(connection, modes));
    const preloaded = new Set<string>();
    let pressedMs = -Infinity;
    let readAt = 0;

    function toggleReady(): void {
      const { me } = view.value;
      if (!me || me.isInMatch || performance.now() - pressedMs < DOUBLE_TAP_MS) return;
      pressedMs = performance.now();
      connection.request(readyRequest, { isReady: !me.isReady }).then(
        () => playSound(SOUNDS.ready),
        (error: unknown) => toast(errorText(error)),
      );
    }
    controls.onPress('ready', toggleReady);
    controls.freePointerWhile(() => view.value.me?.isReady === false);

    function update(): void {
      const { round, nextRound } = matches.stateOf(connection.state);
      const map = (config.rounds[nextRound] ?? config.rounds[round + 1])?.map;
      if (map && !preloaded.has(map) && !connection.isLoadingMap) {
        preloaded.add(map);
        void connection.preloadMap(map);
      }

      if (readAt === Math.floor(connection.tick)) return;
      readAt = Math.floor(connection.tick);
      const [before, now] = [view.value, readMatch(connection, modes)];
      view.value = now;
      if (!now.me?.isInMatch) return;
      if (now.count !== before.count && now.count !== undefined)
        playSound(now.count > 0 ? SOUNDS.count : SOUNDS.go);
      if (now.phase !== before.phase && now.phase === 'scoreboard') playSound(SOUNDS.end);
      if (now.phase !== before.phase && now.phase === 'winner') playSound(SOUNDS.win);
    }

    return {
      api: { addMode: ({ name }: { name: string }, mode: ModeView) => void modes.set(name, mode) },
      update,
      Hud: () => <Screens match={view.value} controls={controls} toggleReady={toggleReady} />,
    };
  },
});
