import { expect, it } from 'vitest';
import { cameraJsonSchema } from '../../src/index.ts';

it('keeps camera.schema.json current (to rewrite it: npm run schemas)', async () => {
  const text = `${JSON.stringify(cameraJsonSchema(), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot('../../../../assets/data/camera.schema.json');
});
