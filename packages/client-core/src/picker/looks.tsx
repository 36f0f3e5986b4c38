import type { Signal } from '@preact/signals';
import {
  BASE_BODIES,
  type Body,
  EYE_COLOURS,
  HAIR_COLOURS,
  type ItemsFile,
  SKIN_COLOURS,
} from '@tidewake/schema/internal';
import { useId } from 'preact/hooks';

const SWATCHES = [
  { range: 'skin', label: 'Skin', colours: SKIN_COLOURS },
  { range: 'hair', label: 'Hair', colours: HAIR_COLOURS },
  { range: 'eyes', label: 'Eyes', colours: EYE_COLOURS },
] as const;

/** The choice of body and colours for a new hero. */
export function Looks({ body, items }: { body: Signal<Body>; items: ItemsFile }) {
  const group = useId();
  const choice = (field: keyof Body, value: string) =>
    ({
      type: 'radio',
      name: group + field,
      checked: body.value[field] === value,
      onChange: () => (body.value = { ...body.value, [field]: value }),
    }) as const;
  // A body from a model file brings its own colours.
  const builtIn = BASE_BODIES.some(({ id }) => id === body.value.base);

  return (
    <div class="looks stack">
      <div class="bodies" role="radiogroup" aria-label="Body">
        {[...BASE_BODIES, ...(items.bodies ?? [])].map(({ id, name }) => (
          <label key={id}>
            <input {...choice('base', id)} />
            {name}
          </label>
        ))}
      </div>
      {SWATCHES.map(({ range, label, colours }) => (
        <div key={range} class={`swatches ${range}`} inert={!builtIn} role="radiogroup" aria-label={label}>
          <span aria-hidden="true">{label}</span>
          {colours.map((colour, index) => (
            <input
              key={colour}
              {...choice(range, colour)}
              aria-label={`${label} ${index + 1}`}
              style={{ backgroundColor: colour }}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
