import type { Room } from '@colyseus/core';
import { $changes, Encoder, StateView, type ChangeTree, type Iterator, type Schema } from '@colyseus/schema';
import { serializerOf } from './serializer.ts';
import { STATE_BYTES, createBuffer, shareFullStateBuffer } from './shared-buffers.ts';

/** One changed object of the state, as a group of 32 views gets it. */
interface Change {
  tree: ChangeTree;
  /** Where its bytes are in `encoded`. One that depends on who is looking has none. */
  start: number;
  end: number;
  /** A bit for each view of the group that may get it. */
  viewers: number;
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
  private encodedBytes = 0;
  /** In order, by group of views. */
  private changes: (Change[] | undefined)[] = [];
  /** Those that depend on who is looking, which are all that a group with no entry in `changes` gets. */
  private filtered: Change[] = [];

  override encode(it: Iterator = { offset: 0 }, view?: StateView, buffer = this.sharedBuffer): Uint8Array {
    if (!view) {
      // A patch with any changes begins with the part that all views share.
      this.encodeChanges();
      return super.encode(it, view, buffer);
    }

    const { encoded } = this;
    const out = this.ensureCapacity(buffer, it.offset + this.encodedBytes);
    const changes = this.changes[view.id >> 5] ?? this.filtered;
    const bit = 1 << (view.id & 31);
    let { offset } = it;
    for (const { tree, start, end, viewers } of changes) {
      if ((viewers & bit) === 0) continue;
      if (start < end) for (let index = start; index < end; index++) out[offset++] = encoded[index]!;
      else {
        it.offset = offset;
        this.encodeOnly(tree, it, view, out);
        offset = it.offset;
      }
    }
    it.offset = offset;
    return out.subarray(0, it.offset);
  }

  /** Each patch is sent before the next is made, so all are written to the same place, right after the shared part. */
  override encodeView(view: StateView, sharedOffset: number, _it: Iterator): Uint8Array {
    const it = { offset: sharedOffset };
    if (view.changes.size === 0 && this.root.streamTrees.size === 0) return this.encode(it, view);
    super.encodeView(view, sharedOffset, it);
    // In V8, all that a long-lived Map held before a `clear` stays in memory until the next full collection.
    view.changes = new Map();
    return this.sharedBuffer.subarray(0, it.offset);
  }

  override discardChanges(): void {
    this.changes = [];
    this.filtered = [];
    super.discardChanges();
  }

  /** The library keeps only `Encoder.BUFFER_SIZE` free, which one large object would overrun. */
  protected override ensureCapacity(buffer: Uint8Array, offset: number): Uint8Array {
    return super.ensureCapacity(buffer, offset + STATE_BYTES);
  }

  private encodeChanges(): void {
    const changes: Change[][] = (this.changes = []);
    const filtered: Change[] = (this.filtered = []);
    const it = { offset: 0 };
    for (let node = this.root.changes.next; node; node = node.next) {
      const tree = node.changeTree;
      const start = it.offset;
      const { isSchema, filterBitmask } = tree.encDescriptor;
      if (isSchema && filterBitmask === 0) {
        this.encoded = this.ensureCapacity(this.encoded, start);
        this.encodeOnly(tree, it, this.everything, this.encoded);
        topOf(tree).visibleViews?.forEach((viewers, group) => {
          if (viewers) (changes[group] ??= [...filtered]).push({ tree, start, end: it.offset, viewers });
        });
      } else {
        const change = { tree, start, end: start, viewers: ~0 };
        filtered.push(change);
        changes.forEach((group) => group.push(change));
      }
    }
    this.encodedBytes = it.offset;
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

/** The object whose place in a view decides whether this one is seen. */
const topOf = (tree: ChangeTree): ChangeTree =>
  tree.isVisibilitySharedWithParent && tree.parent ? topOf(tree.parent[$changes]!) : tree;

export function useCrowdEncoder(room: Room): void {
  const serializer = serializerOf(room);
  serializer.encoder = new CrowdEncoder(serializer.encoder.state, serializer.encoder.root);
  shareFullStateBuffer(room);
}
