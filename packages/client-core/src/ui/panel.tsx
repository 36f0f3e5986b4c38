import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../text/index.ts';
import { Glyph } from './glyph.tsx';
import { PanelStatus } from './panel-status.tsx';
import { hostToasts } from './toast.ts';
import './panel.css';

const CROSS = '......... .##...##. .###.###. ..#####.. ...###... ..#####.. .###.###. .##...##. .........';

interface PanelProps {
  title: string;
  /** Asked for by Escape, the close button or a click outside. The panel is open for as long as it is rendered. */
  onClose: () => void;
  /** Takes Escape and a pad's B in place of `onClose`, when there is something inside to back out of first. */
  onBack?: () => void;
  /** The game's controls, which let go of keys and pointer while the panel is open. */
  controls?: { hold(): () => void };
  class?: string;
  children: ComponentChildren;
}

/** A modal sheet over the world. It keeps the focus inside, starting on the child marked `autofocus`. */
export function Panel(props: PanelProps) {
  const { title, onClose, onBack = onClose, controls, class: className = '', children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => controls?.hold(), [controls]);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    const releaseToasts = hostToasts(element);
    return () => {
      releaseToasts();
      element.close();
      // Focus would go back to the button that opened the panel, and Space would then press it in place of a jump.
      if (controls && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    };
  }, [controls]);

  const dismiss = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    onBack();
  };

  return (
    <dialog
      ref={dialog}
      class={`panel sailcloth ${className}`}
      aria-labelledby={titleId}
      onCancel={dismiss}
      onKeyDown={(event) => event.key === 'Escape' && !event.repeat && dismiss(event)}
      onPointerDown={(event) => (pressedOutside.current = event.target === dialog.current)}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <header class="row">
        <h2 id={titleId}>{title}</h2>
        <PanelStatus />
        <button type="button" aria-label={t('Close')} onClick={onClose}>
          <Glyph picture={CROSS} />
        </button>
      </header>
      <div class="panel-body">{children}</div>
    </dialog>
  );
}
