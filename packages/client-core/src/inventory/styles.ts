// The styles are text in the bag's script. Vite would not ask again for a style sheet whose download had failed.
import count from './count.css?inline';
import fewSlots from './few-slots.css?inline';
import inventory from './inventory.css?inline';

const sheet = new CSSStyleSheet();
sheet.replaceSync(inventory + count + fewSlots);
document.adoptedStyleSheets.push(sheet);
