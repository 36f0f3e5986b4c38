import type { Signal } from '@preact/signals';
import {
  type Body,
  EYE_COLOURS,
  HAIR_COLOURS,
  type ItemsFile,
  SKIN_COLOURS,
  offeredBodies,
} from '@tidewake/schema/internal';
import { text } from '@tidewake/schema';
import { useId } from 'preact/hooks';
import { hasColours } from './random-hero.ts';
import { t } from '../text/index.ts';

const SWATCHES = [
  { range: 'skin', label: text('Skin'), colours: SKIN_COLOURS },
  { range: 'hair', label: text('Hair'), colours: HAIR_COLOURS },
  { range: 'eyes', label: text('Eyes'), colours: EYE_COLOURS },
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
  const bodies = offeredBodies(items);

  return (
    <div class="looks stack">
      {bodies.length > 1 && (
        <div class="bodies" role="radiogroup" aria-label={t('Body')}>
          {bodies.map(({ id, name }) => (
            <label key={id}>
              <input {...choice('base', id)} />
              {t(name)}
            </label>
          ))}
        </div>
      )}
      {hasColours(body.value) &&
        SWATCHES.map(({ range, label, colours }) => (
          <div key={range} class={`swatches ${range}`} role="radiogroup" aria-label={t(label)}>
            <span aria-hidden="true">{t(label)}</span>
            {colours.map((colour, index) => (
              <input
                key={colour}
                {...choice(range, colour)}
                aria-label={t('{part} {number}', { part: label, number: index + 1 })}
                style={{ backgroundColor: colour }}
              />
            ))}
          </div>
        ))}
    </div>
  );
}
