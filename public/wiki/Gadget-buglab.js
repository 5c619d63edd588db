/*
 * Doom Bug Lab: turns each {{Bug lab}} picture into a live frame when a reader clicks it.
 * Nothing is fetched from the lab before that click. Licence: GPL-2.0-or-later.
 */
(function () {
  'use strict';

  // The only place that a frame can come from. No article can change it.
  var EMBED = 'https://lab.example/embed.html';
  var FRAGMENT = /^v\d+-[A-Za-z0-9_-]*-K[A-Za-z0-9]{4}$/;
  var OPTIONS = { theme: /^(light|dark|projector|auto)$/, controls: /^(full|play|none)$/ };
  var MIN_HEIGHT = 200;
  var MAX_HEIGHT = 1400;

  function frameAddress(figure, fragment) {
    var query = '?autoplay=1';
    Object.keys(OPTIONS).forEach(function (name) {
      var value = figure.getAttribute('data-buglab-' + name) || '';
      if (OPTIONS[name].test(value)) query += '&' + name + '=' + value;
    });
    return EMBED + query + '#' + fragment;
  }

  function makeButton(className, text, onClick) {
    var button = document.createElement('button');
    button.type = 'button';
    button.className = className;
    button.textContent = text;
    button.addEventListener('click', onClick);
    return button;
  }

  function goLive(figure, fragment, opener) {
    var live = document.createElement('div');
    var frame = document.createElement('iframe');

    // A sandboxed frame has no origin to compare, so its window identifies it.
    function resize(event) {
      var message = event.source === frame.contentWindow && event.data;
      if (!message || message.type !== 'buglab:height' || typeof message.height !== 'number') return;
      frame.style.height = Math.min(Math.max(message.height, MIN_HEIGHT), MAX_HEIGHT) + 'px';
    }

    function close() {
      window.removeEventListener('message', resize);
      figure.removeChild(live);
      figure.classList.remove('buglab-is-live');
      opener.focus();
    }

    var closer = makeButton('buglab-close', 'Back to the picture', close);
    frame.setAttribute('sandbox', 'allow-scripts allow-popups allow-popups-to-escape-sandbox');
    frame.setAttribute('referrerpolicy', 'no-referrer');
    frame.title = 'Doom Bug Lab: interactive diagram';
    frame.src = frameAddress(figure, fragment);
    window.addEventListener('message', resize);
    live.className = 'buglab-live';
    live.appendChild(frame);
    live.appendChild(closer);
    figure.appendChild(live);
    figure.classList.add('buglab-is-live');
    closer.focus({ preventScroll: true });
  }

  function prepare(figure) {
    var fragment = (figure.getAttribute('data-buglab-link') || '').trim();
    if (!FRAGMENT.test(fragment) || figure.querySelector('.buglab-play')) return;

    function onClick(event) {
      // Those still lead to the file's own page, with its licence.
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      event.stopPropagation();
      goLive(figure, fragment, button);
    }

    var button = makeButton('buglab-play', '\u25b6 Try it here', onClick);
    var picture = figure.querySelector('img');
    var caption = figure.querySelector('.thumbcaption, figcaption') || figure;
    if (picture) picture.addEventListener('click', onClick);
    caption.insertBefore(button, caption.firstChild);
  }

  mw.hook('wikipage.content').add(function ($content) {
    $content.find('.buglab').get().forEach(prepare);
  });
})();
