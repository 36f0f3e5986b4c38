/** Like the browser's, its entries are its own properties. */
export class FakeStorage {
  getItem(entry: string): unknown {
    return Reflect.get(this, entry) ?? null;
  }
  setItem(entry: string, text: string) {
    Reflect.set(this, entry, text);
  }
  removeItem(entry: string) {
    Reflect.deleteProperty(this, entry);
  }
}
