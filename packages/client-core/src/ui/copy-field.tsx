import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { t } from '../text/index.ts';

interface CopyFieldProps {
  label: string;
  value: string;
  /** The button's text, where "Copy" would not say which field. */
  button?: string;
}

/** Text to hand on, with a button that copies it. */
export function CopyField({ label, value, button = t('Copy') }: CopyFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  const outcome = useSignal('');

  function copy() {
    field.current!.select();
    // navigator.clipboard does not exist on a plain-http LAN address. This works on every address.
    // oxlint-disable-next-line typescript/no-deprecated
    outcome.value = document.execCommand('copy') ? t('Copied.') : t('Selected. Copy it from the field.');
  }

  return (
    <div class="field">
      <div class="row">
        <input
          ref={field}
          readOnly
          aria-label={label}
          value={value}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="primary" disabled={!value} onClick={copy}>
          {button}
        </button>
      </div>
      <p class="quiet" role="status">
        {outcome}
      </p>
    </div>
  );
}
