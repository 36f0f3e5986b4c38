import { defineClient } from '@tidewake/client-core';
import { playSound } from '@tidewake/client-core/sound';
import { errorText, toast, useLive } from '@tidewake/client-core/ui';
import { text } from '@tidewake/schema';
import { beep } from './client/beep.ts';
import { Screens } from './client/screens.tsx';
import { readMatch, type ModeView } from './client/view.ts';
import { matches, memberOf, readyRequest } from './shared.ts';
import './client/matches.css';

/** A second press this soon is a double tap, and not a change of mind. */
const DOUBLE_TAP_MS = 700;
const READY = beep('matches.ready', 660);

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
    const own = () => memberOf(connection.state, connection.hero.id);
    const preloaded = new Set<string>();
    let pressedMs = -Infinity;

    function toggleReady(): void {
      const me = own();
      if (!me || me.isInMatch || performance.now() - pressedMs < DOUBLE_TAP_MS) return;
      pressedMs = performance.now();
      connection.request(readyRequest, { isReady: !me.isReady }).then(
        () => playSound(READY),
        (error: unknown) => toast(errorText(error)),
      );
    }
    controls.onPress('ready', toggleReady);
    controls.freePointerWhile(() => own()?.isReady === false);

    return {
      api: { addMode: ({ name }: { name: string }, mode: ModeView) => void modes.set(name, mode) },
      update() {
        const { round, nextRound } = matches.stateOf(connection.state);
        const map = (config.rounds[nextRound] ?? config.rounds[round + 1])?.map;
        if (!map || preloaded.has(map) || connection.isLoadingMap) return;
        preloaded.add(map);
        void connection.preloadMap(map);
      },
      Hud() {
        const match = useLive(() => readMatch(connection, modes));
        return <Screens match={match} controls={controls} toggleReady={toggleReady} />;
      },
    };
  },
});
