// Gives `window.tidewake` its type inside page.evaluate.
import '@tidewake/client-core';
