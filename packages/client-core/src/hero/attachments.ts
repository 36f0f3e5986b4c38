import { SOCKETS, type ItemModelEntry } from '@tidewake/schema/internal';
import type { Outfit } from '@tidewake/sim/internal';
import { attachItemModel, type AttachedModel } from '../models/index.ts';
import type { RigidSkin } from '../stage/rigid-skin.ts';
import { BuiltInBody } from './built-in-body.ts';
import type { FigureBody } from '../activity/figure-body.ts';
import { sitsOn, socketedParts } from './socketed-parts.ts';

/** The gear that hangs from one body's sockets, and is no part of its mesh. */
export class Attachments {
  private readonly models = new Map<ItemModelEntry, AttachedModel>();
  private parts: RigidSkin[] = [];

  constructor(private readonly body: FigureBody) {}

  /** Resolves when each model has loaded or failed. One that is still worn is left in place. */
  async wear({ worn, parts }: Outfit): Promise<void> {
    const { body, models } = this;
    const wanted = worn.flatMap(({ item }) => item.model ?? []);
    this.takeOff(wanted);
    for (const model of wanted) {
      if (!models.has(model)) models.set(model, attachItemModel(body.socket(model.socket), model));
    }
    for (const socket of body instanceof BuiltInBody ? [] : SOCKETS) {
      const here = parts.filter((part) => sitsOn(part, socket));
      if (here.length === 0) continue;
      const mesh = socketedParts(socket, here);
      this.parts.push(mesh);
      body.socket(socket).add(mesh);
    }
    await Promise.all([...models.values()].map(({ ready }) => ready.catch(console.error)));
  }

  setLook(opacity: number, flash: number): void {
    for (const model of this.models.values()) model.setLook(opacity, flash);
    for (const parts of this.parts) parts.setLook(opacity, flash);
  }

  dispose(): void {
    this.takeOff([]);
  }

  private takeOff(except: readonly ItemModelEntry[]): void {
    for (const parts of this.parts) parts.dispose();
    this.parts = [];
    for (const [model, attached] of this.models) {
      if (except.includes(model)) continue;
      attached.dispose();
      this.models.delete(model);
    }
  }
}
