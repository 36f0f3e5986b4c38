// Runs before the game, and tells a browser that is too old for it. Keep to syntax that Internet Explorer 11 reads.
(function () {
  // In turn, these came with the oldest Firefox, Safari and Chrome that the game runs in.
  const isNewEnough =
    window.Intl &&
    Intl.Segmenter &&
    window.OffscreenCanvas &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)');
  if (isNewEnough) return;

  const message = document.createElement('p');
  message.setAttribute('role', 'alert');
  message.style.cssText =
    'margin: 2em auto; max-width: 30em; padding: 1.5em; background: #fff; color: #000; font: 18px/1.5 sans-serif';
  const notice = document.getElementById('too-old');
  // Internet Explorer has no templates, and takes this for an ordinary element.
  message.textContent = (notice.content || notice).textContent;
  // The page's style sheet goes too, since it shows that the game is loading.
  for (let index = 0; index < document.styleSheets.length; index++)
    document.styleSheets[index].disabled = true;
  document.body.textContent = '';
  document.body.appendChild(message);
})();
