import { cornerElement } from './corner.tsx';
import './toast.css';

const MOST_AT_ONCE = 3;
const BASE_MS = { plain: 3000, loss: 6000 };
const READING_MS_PER_CHARACTER = 50;

let tray: HTMLElement | undefined;

function toastTray(): HTMLElement {
  tray ??= cornerElement('notice').appendChild(
    Object.assign(document.createElement('div'), { className: 'toasts', role: 'status' }),
  );
  return tray;
}

/** Shows one line of plain text for a few seconds. A repeat replaces its line, and news of a loss outlasts the rest. */
export function toast(text: string, tone: 'plain' | 'loss' = 'plain'): void {
  const lines = toastTray();
  [...lines.children].find((line) => line.textContent === text)?.remove();
  const line = Object.assign(document.createElement('p'), { className: 'plaque', textContent: text });
  line.dataset.tone = tone;
  lines.append(line);
  if (lines.childElementCount > MOST_AT_ONCE) {
    (lines.querySelector('[data-tone="plain"]:not(:last-child)') ?? lines.firstElementChild)?.remove();
  }
  const shownMs = BASE_MS[tone] + text.length * READING_MS_PER_CHARACTER;
  // A hidden tab draws no frames, so the line waits for the player to come back.
  requestAnimationFrame(() => setTimeout(() => line.remove(), shownMs));
}

export const hasToasts = (): boolean => tray?.hasChildNodes() ?? false;

/** A modal dialog covers everything outside it, so it takes the toasts in until the returned function is called. */
export function hostToasts(host: Element): () => void {
  const lines = host.appendChild(toastTray());
  return () => {
    if (lines.parentElement === host) cornerElement('notice').append(lines);
  };
}
