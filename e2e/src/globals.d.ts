// Gives `window.tidewake` its type inside page.evaluate.
import '../../apps/client/src/game/game.ts';
