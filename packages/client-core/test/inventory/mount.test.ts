import { signal } from '@preact/signals';
import { expect, it, vi } from 'vitest';
import { createBag } from '../../src/inventory/bag.tsx';
import { mount } from '../../src/inventory/mount.tsx';
import { toast } from '../../src/ui/index.ts';

vi.mock('../../src/inventory/bag.tsx', () => ({ createBag: vi.fn() }));
vi.mock('../../src/hud/bag-button.tsx', () => ({ createBagButton: vi.fn() }));
vi.mock('../../src/ui/index.ts', () => ({ toast: vi.fn() }));

it('says so at a press during a stall, and downloads the bag only once the stall is over', async () => {
  const connection = { items: new Map([['hat', {}]]), bag: [], status: 'online', isStalled: true };
  const presses = new Map<string, () => void>();
  const controls = { held: signal(false), onPress: (action, run) => presses.set(action, run) };
  const { update } = mount({ connection, controls });
  async function frame() {
    update({ dtSeconds: 1 / 60 });
    await vi.dynamicImportSettled();
  }

  presses.get('inventory')();
  await frame();
  expect(createBag).not.toHaveBeenCalled();
  expect(toast).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('The bag did not download.'));

  connection.isStalled = false;
  await frame();
  expect(createBag).toHaveBeenCalledOnce();
});
