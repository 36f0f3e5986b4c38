import { useSignal, type Signal } from '@preact/signals';
import { t, type Game } from '@tidewake/client-core';
import { Corner, errorText, toast } from '@tidewake/client-core/ui';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_CHAT_LENGTH, chatRequest } from '../shared.ts';
import type { ChatLog } from './chat-log.ts';

const LINES_WHILE_PLAYING = 5;

interface FieldProps {
  game: Game;
  draft: Signal<string>;
  open: Signal<boolean>;
}

function Field({ game: { connection, controls }, draft, open }: FieldProps) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    // A line that was refused or left unsent is selected: Enter sends it, and typing replaces it.
    field.current?.select();
    return controls.hold();
  }, [controls]);

  async function send(): Promise<void> {
    const text = draft.value.trim();
    draft.value = '';
    open.value = false;
    if (!text) return;
    try {
      await (text.startsWith('/')
        ? connection.command(text.slice(1))
        : connection.request(chatRequest, { text }));
    } catch (error) {
      toast(errorText(error));
      // In a field that is open again, it would be joined to the next line.
      if (!text.startsWith('/') && !open.value) draft.value ||= text;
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
      }}
    >
      <input
        ref={field}
        aria-label={t('Say something')}
        placeholder={t('Say something')}
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        maxLength={MAX_CHAT_LENGTH}
        value={draft.value}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
      />
      <button type="submit">{t('Send')}</button>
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
      <div
        class={open.value ? 'chat open interactive' : 'chat'}
        onMouseDown={keepFocus}
        onKeyDown={(event) => {
          if (event.key !== 'Escape' || event.isComposing) return;
          event.preventDefault();
          open.value = false;
        }}
        onFocusOut={({ currentTarget, relatedTarget }) => {
          if (!(relatedTarget instanceof Node && currentTarget.contains(relatedTarget))) open.value = false;
        }}
      >
        <div
          class="chat-log"
          role="log"
          aria-label={t('Chat')}
          ref={list}
          tabIndex={open.value && lines.length > 0 ? 0 : undefined}
        >
          {lines.map(({ serial, heroId, name, text }, index) => (
            <p key={serial} class="plaque" style={{ '--age': lines.length - index }}>
              <bdi class={heroId === game.connection.hero.id ? 'speaker own' : 'speaker'}>{name}</bdi>{' '}
              <bdi>{text}</bdi>
            </p>
          ))}
        </div>
        {open.value && <Field game={game} draft={draft} open={open} />}
      </div>
    </Corner>
  );
}
