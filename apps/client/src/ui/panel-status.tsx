import type { FunctionComponent } from 'preact';
import { createRegistry } from './registry.ts';
import './panel-status.css';

/** A panel may cover the whole HUD while the game goes on. What a player must not miss is repeated in its header. */
export const panelStatuses = createRegistry<FunctionComponent>();

export function PanelStatus() {
  return (
    <div class="panel-status row">
      {panelStatuses.all.map((Status, index) => (
        <Status key={index} />
      ))}
    </div>
  );
}
