import { signal } from '@preact/signals';
import { defineClient, t } from '@tidewake/client-core';
import { Corner, Glyph } from '@tidewake/client-core/ui';
import { createBubbles } from './client/bubbles.ts';
import { ChatBox } from './client/chat-box.tsx';
import { createChatLog } from './client/chat-log.ts';
import { chat, chatEvent } from './shared.ts';
import './client/chat.css';

const SPEECH = '......... .#######. ######### ##.#.#.## ######### .#######. ..###.... ..##..... ..#......';

export default defineClient(chat, {
  actions: { chat: { title: 'Chat', keyboard: ['Enter', 'NumpadEnter'], pad: ['Pad13'], yields: true } },
  setup(game) {
    const { connection, controls } = game;
    const log = createChatLog(connection.hero.id);
    const bubbles = createBubbles(game, log.isMuted);
    const open = signal(false);
    controls.onPress('chat', () => (open.value = true));
    connection.on(chatEvent, (line) => {
      log.add(line);
      bubbles.add(line);
    });
    game.playerActions.add({
      label: ({ id }) => (log.isMuted(id) ? t('Unmute') : t('Mute')),
      run: ({ id }) => log.toggleMute(id),
    });

    return {
      update: ({ dtSeconds }) => bubbles.update(dtSeconds),
      Hud: () => (
        <>
          <Corner at="top-right" order={30}>
            <button type="button" class="plaque" aria-label={t('Chat')} onClick={() => (open.value = true)}>
              <Glyph picture={SPEECH} />
              {t('Chat')}
              {controls.device.value !== 'touch' && <kbd>{controls.label('chat')}</kbd>}
            </button>
          </Corner>
          <ChatBox game={game} log={log} open={open} />
        </>
      ),
      dispose: bubbles.dispose,
    };
  },
});
