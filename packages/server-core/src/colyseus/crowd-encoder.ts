import type { Room } from '@colyseus/core';
import { $changes, Encoder, StateView, type ChangeTree, type Iterator, type Schema } from '@colyseus/schema';
import { serializerOf } from './serializer.ts';
import { STATE_BYTES, createBuffer, shareFullStateBuffer } from './shared-buffers.ts';

/** One changed object of the state. */
interface Change {
  tree: ChangeTree;
  /** The object whose place in a view decides whether this one is seen. */
  shownWith: ChangeTree | undefined;
}

const PATCH_BUFFER = createBuffer();
const CHANGES_BUFFER = createBuffer();

class EverythingView extends StateView {
  override isChangeTreeVisible(): boolean {
    return true;
  }
}

/**
 * The library encodes each changed object again for every view that holds it, which is costly with 200 players.
 * This encodes it once and copies the bytes. The output is the same, as its test checks, but
 * it leans on the encoder's insides: if an upgrade breaks it, the game also runs without `useCrowdEncoder`, if
 * `Encoder.BUFFER_SIZE` is `STATE_BYTES`.
 */
export class CrowdEncoder<State extends Schema> extends Encoder<State> {
  override sharedBuffer = PATCH_BUFFER;
  private readonly everything = new EverythingView();
  private encoded = CHANGES_BUFFER;
  private changes: Change[] = [];
  /** Change `n` lies in `encoded` from entry `n` of this to the next. One that depends on who is looking takes no room. */
  private ends: number[] = [];
  private viewers: number[][] = [];

  override encode(it: Iterator = { offset: 0 }, view?: StateView, buffer = this.sharedBuffer): Uint8Array {
    if (!view) {
      // A patch with any changes begins with the part that all views share.
      this.changes = this.encodeChanges();
      this.viewers = [];
      return super.encode(it, view, buffer);
    }

    const { changes, encoded, ends } = this;
    const out = this.ensureCapacity(buffer, it.offset + (ends.at(-1) ?? 0));
    const viewers = this.viewersIn(view.id >> 5);
    const bit = 1 << (view.id & 31);
    let { offset } = it;
    for (let change = 0; change < viewers.length; change++) {
      if ((viewers[change]! & bit) === 0) continue;
      const end = ends[change + 1]!;
      let index = ends[change]!;
      if (index < end) while (index < end) out[offset++] = encoded[index++]!;
      else {
        it.offset = offset;
        this.encodeOnly(changes[change]!.tree, it, view, out);
        offset = it.offset;
      }
    }
    it.offset = offset;
    return out.subarray(0, it.offset);
  }

  /** Each patch is sent before the next is made, so one that needs no more than copying can reuse a buffer. */
  override encodeView(view: StateView, sharedOffset: number, it: Iterator): Uint8Array {
    if (view.changes.size > 0 || this.root.streamTrees.size > 0)
      return super.encodeView(view, sharedOffset, it);
    return this.encode({ offset: sharedOffset }, view);
  }

  override discardChanges(): void {
    this.changes = [];
    this.viewers = [];
    super.discardChanges();
  }

  /** The library keeps only `Encoder.BUFFER_SIZE` free, which one large object would overrun. */
  protected override ensureCapacity(buffer: Uint8Array, offset: number): Uint8Array {
    return super.ensureCapacity(buffer, offset + STATE_BYTES);
  }

  /** For each change, a bit for each of 32 views that may get it. One flat array is far quicker to scan than the objects. */
  private viewersIn(group: number): number[] {
    return (this.viewers[group] ??= this.changes.map(({ shownWith }) =>
      shownWith ? (shownWith.visibleViews?.[group] ?? 0) : ~0,
    ));
  }

  private encodeChanges(): Change[] {
    const changes: Change[] = [];
    const it = { offset: 0 };
    this.ends = [0];
    for (let node = this.root.changes.next; node; node = node.next) {
      const tree = node.changeTree;
      const { isSchema, filterBitmask } = tree.encDescriptor;
      const sameForAll = isSchema && filterBitmask === 0;
      if (sameForAll) {
        this.encoded = this.ensureCapacity(this.encoded, it.offset);
        this.encodeOnly(tree, it, this.everything, this.encoded);
      }
      changes.push({ tree, shownWith: sameForAll ? topOf(tree) : undefined });
      this.ends.push(it.offset);
    }
    return changes;
  }

  private encodeOnly(changeTree: ChangeTree, it: Iterator, view: StateView, buffer: Uint8Array): void {
    const list = this.root.changes;
    const all = list.next;
    list.next = { changeTree, position: 0 };
    try {
      super.encode(it, view, buffer);
    } finally {
      list.next = all;
    }
  }
}

const topOf = (tree: ChangeTree): ChangeTree =>
  tree.isVisibilitySharedWithParent && tree.parent ? topOf(tree.parent[$changes]!) : tree;

export function useCrowdEncoder(room: Room): void {
  const serializer = serializerOf(room);
  serializer.encoder = new CrowdEncoder(serializer.encoder.state, serializer.encoder.root);
  shareFullStateBuffer(room);
}
