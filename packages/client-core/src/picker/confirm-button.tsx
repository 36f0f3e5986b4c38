import { useSignal } from '@preact/signals';

interface ConfirmButtonProps {
  label: string;
  /** Shown after the first press, with `confirmLabel` on the button. */
  warning: string;
  confirmLabel: string;
  onConfirm: () => void;
}

/** A button that warns at the first press and acts at the second. A double click counts as one press. */
export function ConfirmButton({ label, warning, confirmLabel, onConfirm }: ConfirmButtonProps) {
  const warned = useSignal(false);
  const press = ({ detail: clicksInARow }: MouseEvent) => {
    if (warned.value && clicksInARow < 2) onConfirm();
    warned.value = true;
  };
  return (
    <>
      <button type="button" onClick={press}>
        {warned.value ? confirmLabel : label}
      </button>
      <p class="problem" role="alert" hidden={!warned.value}>
        {warning}
      </p>
    </>
  );
}
