import { signal } from '@preact/signals';
import { chatEvent } from '@tidewake/schema';
import type { Feature, Game } from '../game/game.ts';
import { playerActions } from '../hud/player-actions.ts';
import { Corner, Glyph } from '../ui/index.ts';
import { createBubbles } from './bubbles.ts';
import { ChatBox } from './chat-box.tsx';
import { createChatLog } from './chat-log.ts';
import './chat.css';

const SPEECH = '......... .#######. ######### ##.#.#.## ######### .#######. ..###.... ..##..... ..#......';

export function mount(game: Game): Feature {
  const { connection, controls } = game;
  const log = createChatLog();
  const bubbles = createBubbles(game, log.isMuted);
  const open = signal(false);
  const stops = [
    controls.onPress('chat', () => (open.value = true)),
    connection.on(chatEvent, (line) => {
      log.add(line);
      bubbles.add(line);
    }),
    playerActions.add({
      label: ({ id }) => (log.isMuted(id) ? 'Unmute' : 'Mute'),
      run: ({ id }) => log.toggleMute(id),
    }),
  ];

  return {
    update: ({ dtSeconds }) => bubbles.update(dtSeconds),
    Hud: () => (
      <>
        <Corner at="top-right" order={30}>
          <button type="button" class="plaque" aria-label="Chat" onClick={() => (open.value = true)}>
            <Glyph picture={SPEECH} />
            Chat
            {controls.device.value !== 'touch' && <kbd>{controls.label('chat')}</kbd>}
          </button>
        </Corner>
        <ChatBox game={game} log={log} open={open} />
      </>
    ),
    dispose() {
      for (const stop of stops) stop();
      bubbles.dispose();
    },
  };
}
