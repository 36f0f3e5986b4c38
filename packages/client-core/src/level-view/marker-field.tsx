import type { MarkerKey } from '@tidewake/schema/internal';
import { useId } from 'preact/hooks';

interface MarkerFieldProps {
  name: string;
  format: MarkerKey;
  value: unknown;
  onChange: (value: unknown) => void;
}

/**
 * A field for one key of a marker. Emptying it brings back the default. A list or an object is typed as JSON.
 * Where a key takes a name as well, as a pad's `to` does, that needs no quotes.
 */
export function MarkerField({ name, format, value, onChange }: MarkerFieldProps) {
  const examplesId = useId();
  const choices = format.type === 'boolean' ? [true, false] : format.enum;
  const isText = format.type === 'string';
  const isNumber = format.type === 'number' || format.type === 'integer';
  const takesText = isText || format.anyOf?.some(({ type }) => type === 'string');
  const show = (each: unknown) =>
    takesText && typeof each === 'string' ? each : (JSON.stringify(each) ?? '');

  function enter({ currentTarget: field }: { currentTarget: HTMLInputElement | HTMLSelectElement }) {
    const text = field.value.trim();
    field.setCustomValidity('');
    if (!field.reportValidity()) return;
    const isPlain = isText || (takesText && !/^([[{"]|-?[\d.]+\s*,)/.test(text));
    try {
      onChange(
        text === '' ? format.default : isPlain ? text : JSON.parse(isNumber ? String(Number(text)) : text),
      );
    } catch {
      field.setCustomValidity('Write it as JSON, as in world.json.');
      field.reportValidity();
    }
  }

  const common = { value: show(value), required: format.isRequired, onChange: enter };
  return (
    <label title={format.description}>
      <span>{name}</span>
      {choices ? (
        <select {...common} aria-label={name}>
          {format.default === undefined && <option value="" />}
          {choices.map((choice) => (
            <option key={show(choice)}>{show(choice)}</option>
          ))}
        </select>
      ) : isNumber ? (
        <input
          {...common}
          type="number"
          step={format.type === 'integer' ? 1 : 'any'}
          min={format.minimum}
          max={format.maximum}
        />
      ) : (
        <input {...common} list={examplesId} placeholder={format.description} />
      )}
      <datalist id={examplesId}>
        {name !== 'name' &&
          format.examples?.map((example) => <option key={show(example)} value={show(example)} />)}
      </datalist>
    </label>
  );
}
