import { createContext, type FunctionComponent } from 'preact';
import { useContext } from 'preact/hooks';
import type { Registry } from './registry.ts';
import './panel-status.css';

/** What a game repeats in the header of every panel. Outside a game there is nothing. */
export const PanelStatuses = createContext<Pick<Registry<FunctionComponent>, 'all'>>({ all: [] });

export function PanelStatus() {
  return (
    <div class="panel-status row">
      {useContext(PanelStatuses).all.map((Status, index) => (
        <Status key={index} />
      ))}
    </div>
  );
}
