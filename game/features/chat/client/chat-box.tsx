import { useSignal, type Signal } from '@preact/signals';
import type { Game } from '@tidewake/client-core';
import { Corner, errorText, toast } from '@tidewake/client-core/ui';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_CHAT_LENGTH, chatRequest } from '../shared.ts';
import type { ChatLog } from './chat-log.ts';

const LINES_WHILE_PLAYING = 5;

interface FieldProps {
  game: Game;
  draft: Signal<string>;
  onClose: () => void;
}

function Field({ game: { connection, controls }, draft, onClose }: FieldProps) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    return controls.hold();
  }, [controls]);

  async function send(): Promise<void> {
    const text = draft.value.trim();
    draft.value = '';
    onClose();
    if (!text) return;
    try {
      await (text.startsWith('/')
        ? connection.command(text.slice(1))
        : connection.request(chatRequest, { text }));
    } catch (error) {
      toast(errorText(error));
      if (!text.startsWith('/')) draft.value ||= text;
    }
  }

  return (
    <form
      class="chat-field row"
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
      onKeyDown={(event) => {
        // The Enter that opened the field may still be down.
        if (event.key === 'Enter' && event.repeat) event.preventDefault();
        if (event.key !== 'Escape' || event.isComposing) return;
        event.preventDefault();
        onClose();
      }}
      onFocusOut={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget as Node | null)) onClose();
      }}
    >
      <input
        ref={field}
        aria-label="Say something"
        placeholder="Say something"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        maxLength={MAX_CHAT_LENGTH}
        value={draft.value}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
      />
      <button type="submit">Send</button>
    </form>
  );
}

export function ChatBox({ game, log, open }: { game: Game; log: ChatLog; open: Signal<boolean> }) {
  const draft = useSignal('');
  const list = useRef<HTMLDivElement>(null);
  const all = log.lines.value;
  const lines = open.value ? all : all.filter(({ fresh }) => fresh).slice(-LINES_WHILE_PLAYING);
  useLayoutEffect(
    () => list.current?.scrollTo(0, list.current.scrollHeight),
    [all.at(-1)?.serial, open.value],
  );

  // A press on the log or on Send must leave the focus in the field, since losing it closes the chat.
  const keepFocus = (event: MouseEvent) => event.target instanceof HTMLInputElement || event.preventDefault();

  return (
    <Corner at="bottom-left">
      <div class={open.value ? 'chat open interactive' : 'chat'} onMouseDown={keepFocus}>
        <div class="chat-log" role="log" aria-label="Chat" ref={list}>
          {lines.map(({ serial, heroId, name, text }, index) => (
            <p key={serial} class="plaque" style={{ '--age': lines.length - index }}>
              <bdi class={heroId === game.connection.hero.id ? 'speaker own' : 'speaker'}>{name}</bdi>{' '}
              <bdi>{text}</bdi>
            </p>
          ))}
        </div>
        {open.value && <Field game={game} draft={draft} onClose={() => (open.value = false)} />}
      </div>
    </Corner>
  );
}
