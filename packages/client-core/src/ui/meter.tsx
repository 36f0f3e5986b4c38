interface MeterProps {
  label: string;
  value: number;
  max: number;
}

/** A bar. The CSS variable `--fill` sets its colour. */
export function Meter({ label, value, max }: MeterProps) {
  return (
    <div class="meter" role="meter" aria-label={label} aria-valuenow={value} aria-valuemax={max}>
      <div style={{ width: `${(100 * value) / max}%` }} />
    </div>
  );
}
