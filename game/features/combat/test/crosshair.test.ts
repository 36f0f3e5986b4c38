import { expect, it } from 'vitest';
import { createCrosshair } from '../client/crosshair.tsx';

it("draws a game's own crosshair in place of the ring, with the same news, or none", () => {
  const crosshair = createCrosshair({}, {});
  const drawn = () => crosshair.Hud().props.children.props.children;
  const Own = () => null;
  expect(drawn().type.name).toBe('Ring');

  crosshair.replace(Own);
  crosshair.showHit();
  crosshair.update(0.3);
  expect(drawn()).toMatchObject({ type: Own, props: { isOnTarget: false, hasHit: true } });
  crosshair.update(0);
  expect(drawn().props.hasHit).toBe(false);

  crosshair.replace(null);
  expect(drawn()).toBeNull();
});
