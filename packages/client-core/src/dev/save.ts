import type { PlacementEdit } from '@tidewake/schema/internal';

async function put(path: string, values: object): Promise<void> {
  const response = await fetch(`dev/${path}`, {
    method: 'PUT',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(values),
  }).catch((cause: unknown) => {
    throw new Error('Not saved: the server does not answer.', { cause });
  });
  if (!response.ok) throw new Error(await response.text());
}

/** Writes the whole config to `camera.json`, or rejects with a message to show. */
export function saveCamera(config: object): Promise<void> {
  return put('camera', config);
}

/** Writes one item's `model` to `items.json`, or rejects with a message to show. */
export function saveItemModel(itemId: string, model: object): Promise<void> {
  return put(`items/${encodeURIComponent(itemId)}/model`, model);
}

/** Writes edited props and markers of one map to `world.json`, or rejects with a message to show. */
export function savePlacements(
  mapId: string,
  edits: readonly PlacementEdit[],
  revision: string,
): Promise<void> {
  return put(`maps/${mapId}?revision=${revision}`, edits);
}
