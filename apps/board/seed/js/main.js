import { byId, html, patch } from './dom.js';
import { watchDragging } from './drag.js';
import { attempt, hostToast } from './feedback.js';
import { filterParams } from './filters.js';
import { watchKeyboard } from './keyboard.js';
import { href, route, watchRoute } from './router.js';
import { findCard } from './rules.js';
import * as store from './store.js';
import * as activity from './views/activity.js';
import * as archive from './views/archive.js';
import * as boardView from './views/board.js';
import * as cardView from './views/card.js';
import * as filterBar from './views/filter-bar.js';
import * as list from './views/list.js';
import { avatar, icon } from './views/parts.js';
import * as settings from './views/settings.js';

const SCREENS = { board: boardView, list, archive, activity, settings };
const FILTERED_SCREENS = ['board', 'list'];

// Markup names a handler in data-click, data-change, data-input or data-submit.
const handlers = Object.assign(
  { undo: () => attempt(store.undo), redo: () => attempt(store.redo) },
  ...[...Object.values(SCREENS), cardView, filterBar].map((view) => view.handlers),
);

function historyButton(name, text, step) {
  return html`
    <button data-click="${name}" aria-label="${text}" title="${step ? `${text}: ${step.text}` : text}"
      ${!step && 'disabled'}>${icon(name)}<span class="wide-only">${text}</span></button>`;
}

function topbar(board, screen, params) {
  const filters = FILTERED_SCREENS.includes(screen) ? filterParams(params) : {};
  return html`
    <a class="brand" href="#/board"><img src="icon.svg" alt="" width="28" height="28">Slipway</a>
    <nav aria-label="Main">
      ${Object.entries(SCREENS).map(([name, view]) => html`
        <a href="${href(name, FILTERED_SCREENS.includes(name) ? filters : {})}"
          ${name === screen && html`aria-current="page"`}>${icon(name)}${view.title}</a>`)}
    </nav>
    <div class="row history">
      ${historyButton('undo', 'Undo', store.nextUndo())}
      ${historyButton('redo', 'Redo', store.nextRedo())}
      ${avatar(board, board.settings.me)}
    </div>`;
}

let shownScreen;

function render() {
  const board = store.getBoard();
  const { params, screen: asked } = route();
  const screen = Object.hasOwn(SCREENS, asked) ? asked : 'board';
  const card = findCard(board, params.card);
  const dialog = byId('card-dialog');

  document.title = `${card?.title ?? SCREENS[screen].title} · ${board.settings.name}`;
  patch(byId('topbar'), topbar(board, screen, params));
  patch(byId('screen'), html`<div id="screen-${screen}">${SCREENS[screen].render(board, params)}</div>`);
  if (screen !== shownScreen) window.scrollTo(0, 0);
  shownScreen = screen;

  if (!card) dialog.close();
  patch(dialog, card && cardView.render(board, card));
  hostToast(card ? dialog : document.body);
  if (card && !dialog.open) dialog.showModal();
}

function watchEvents() {
  for (const type of ['click', 'change', 'input', 'submit']) {
    document.addEventListener(type, (event) => {
      const element = event.target.closest(`[data-${type}]`);
      if (!element) return;
      if (type === 'submit') event.preventDefault();
      const fields = type === 'submit' ? Object.fromEntries(new FormData(element)) : undefined;
      handlers[element.dataset[type]](element, fields);
    });
  }
  byId('card-dialog').addEventListener('cancel', (event) => {
    event.preventDefault();
    handlers.closeCard();
  });
}

try {
  await store.load();
  store.subscribe(render);
  watchRoute(render);
  watchEvents();
  watchDragging();
  watchKeyboard();
  render();
} catch (error) {
  patch(byId('screen'), html`<p class="empty" role="alert">The board could not be loaded: ${error.message}</p>`);
  throw error;
}
