import { createElement, render, type FunctionComponent } from 'preact';
import { cornerElement } from './corner.tsx';
import { ownOr, type Own } from './own-or.tsx';
import './toast.css';

const MOST_AT_ONCE = 3;
const BASE_MS = { plain: 3000, loss: 6000 };
const READING_MS_PER_CHARACTER = 50;

/** One line of news. The engine stacks the lines, and takes each away in time. */
export interface ToastProps {
  /** In the player's language. */
  text: string;
  /** 'loss' is news that something was lost. */
  tone: 'plain' | 'loss';
}

const PlainToast = ({ text, tone }: ToastProps) =>
  createElement('p', { class: 'plaque', 'data-tone': tone }, text);

let Toast: FunctionComponent<ToastProps> | null = PlainToast;
let tray: HTMLElement | undefined;
let lines: readonly ToastProps[] = [];

export function replaceToasts(Given: Own<ToastProps>): void {
  Toast = Given === null ? null : ownOr('hud.Toast', Given, PlainToast);
}

function toastTray(): HTMLElement {
  tray ??= cornerElement('notice').appendChild(
    Object.assign(document.createElement('div'), { className: 'toasts', role: 'status' }),
  );
  return tray;
}

function show(next: readonly ToastProps[]): void {
  lines = next;
  render(
    lines.map((line) => Toast && createElement(Toast, { key: line, ...line })),
    toastTray(),
  );
}

/** Shows one line of plain text for a few seconds. A repeat replaces its line, and news of a loss outlasts the rest. */
export function toast(text: string, tone: ToastProps['tone'] = 'plain'): void {
  if (!Toast) return;
  const line = { text, tone };
  const earlier = lines.filter((other) => other.text !== text);
  if (earlier.length >= MOST_AT_ONCE) {
    const oldestPlain = earlier.findIndex((other) => other.tone === 'plain');
    earlier.splice(Math.max(0, oldestPlain), 1);
  }
  show([...earlier, line]);
  const shownMs = BASE_MS[tone] + text.length * READING_MS_PER_CHARACTER;
  // A hidden tab draws no frames, so the line waits for the player to come back.
  requestAnimationFrame(() => setTimeout(() => show(lines.filter((other) => other !== line)), shownMs));
}

export const hasToasts = (): boolean => lines.length > 0;

/** A modal dialog covers everything outside it, so it takes the toasts in until the returned function is called. */
export function hostToasts(host: Element): () => void {
  const hosted = host.appendChild(toastTray());
  return () => {
    if (hosted.parentElement === host) cornerElement('notice').append(hosted);
  };
}
