export interface Range {
  min: number;
  max: number;
  step: number;
}

interface NumberRowProps extends Range {
  /** Its full name, for a screen reader. */
  name: string;
  label: string;
  value: number;
  onChange: (value: number) => void;
}

/** A slider for the usual range, beside a field that takes numbers beyond it. */
export function NumberRow({ name, label, value, onChange, ...range }: NumberRowProps) {
  const enter = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const entered = currentTarget.valueAsNumber;
    // The field shows the number in use, so one that is not taken must not stay in it.
    currentTarget.value = String(value);
    if (Number.isFinite(entered)) onChange(entered);
  };
  return (
    <div class="number-row" data-label={label}>
      <span aria-hidden="true">{label}</span>
      <input
        type="range"
        aria-label={name}
        {...range}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <input type="number" aria-label={name} step={range.step} value={value} onChange={enter} />
    </div>
  );
}
