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

/** A slider for the usual range, beside a field that takes any number. */
export function NumberRow({ name, label, value, onChange, ...range }: NumberRowProps) {
  const report = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    if (Number.isFinite(currentTarget.valueAsNumber)) onChange(currentTarget.valueAsNumber);
  };
  return (
    <div class="number-row" data-label={label}>
      <span aria-hidden="true">{label}</span>
      <input type="range" aria-label={name} {...range} value={value} onInput={report} />
      <input type="number" aria-label={name} step={range.step} value={value} onChange={report} />
    </div>
  );
}
