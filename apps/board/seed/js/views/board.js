import { addCard, archiveCards } from '../actions.js';
import { byId, html, plural } from '../dom.js';
import { attempt, toast } from '../feedback.js';
import { isFiltered, visibleCards } from '../filters.js';
import { currentLift, toggleLift } from '../keyboard.js';
import { route, setParams } from '../router.js';
import { columnLoad, findCard, findColumn, isFastLane, ref, totalPoints } from '../rules.js';
import { getBoard, refresh } from '../store.js';
import { boardHeading, filterBar } from './filter-bar.js';
import { avatar, cardLink, dueBadge, icon, labelChips, progressBadge, waitingNote } from './parts.js';

export const title = 'Board';

let composingIn = null;

function cardTile(board, card, lifted) {
  return html`
    <li class="card ${lifted && 'lifted'} ${isFastLane(board, card) && 'fast-lane'}" id="card-${card.id}"
      data-card="${card.id}">
      <div class="card-top">
        <span class="ref">${ref(board, card)}${card.points !== null && ` · ${plural(card.points, 'pt')}`}</span>
        ${avatar(board, card.assignee)}
        <button class="handle" id="handle-${card.id}" value="${card.id}" data-click="lift"
          aria-label="Move ${ref(board, card)}" aria-pressed="${String(lifted)}"
          title="Drag, or press Space and use the arrow keys">${icon('handle')}</button>
      </div>
      <h3>${cardLink(card)}</h3>
      ${waitingNote(board, card)}
      <div class="row">${labelChips(board, card)}</div>
      <div class="row">
        ${dueBadge(board, card)}
        ${progressBadge(card)}
        ${card.comments.length > 0 && html`
          <span class="badge" title="Comments">${icon('comment')}${card.comments.length}</span>`}
      </div>
    </li>`;
}

function loadBadge(board, column) {
  const { count, total, state } = columnLoad(board, column);
  return html`<span class="badge load-${state}">${column.limit ? `${count}/${column.limit}` : total}</span>`;
}

function composer(column) {
  if (composingIn !== column.id) {
    return html`<button class="quiet" id="compose-${column.id}" value="${column.id}" data-click="compose"
      aria-label="Add a card to ${column.name}">+ Add a card</button>`;
  }
  return html`
    <form class="row composer" data-submit="addCard">
      <input id="new-card" name="text" aria-label="Card title" placeholder="Card title" required maxlength="120"
        autocomplete="off">
      <button class="primary">Add card</button>
      <button type="button" data-click="stopComposing">Cancel</button>
    </form>`;
}

function columnSection(board, params, column, shown, current) {
  const lift = currentLift();
  const own = shown.filter((card) => card.column === column.id);
  const tiles = own.filter((card) => card.id !== lift?.id);
  if (lift?.column === column.id) tiles.splice(lift.index, 0, findCard(board, lift.id));
  const { state, fastLane, total } = columnLoad(board, column);
  const notes = [
    plural(totalPoints(own), 'point'),
    own.length < total && `${total - own.length} hidden`,
    { full: 'Full', over: 'Over limit' }[state],
    column.limit && fastLane && `+${fastLane} fast lane`,
  ];
  return html`
    <section class="column is-${state} ${column === current && 'current'}" id="column-${column.id}"
      data-drop="${column.id}" aria-labelledby="heading-${column.id}">
      <header>
        <h2 id="heading-${column.id}">${column.name}</h2>
        ${loadBadge(board, column)}
        <p class="muted">${notes.filter(Boolean).join(' · ')}</p>
      </header>
      <ul class="cards">${tiles.map((card) => cardTile(board, card, card.id === lift?.id))}</ul>
      ${!tiles.length && html`<p class="empty">${total > own.length ? 'No cards match.' : 'No cards.'}</p>`}
      ${!column.done && composer(column)}
      ${column.done && own.length > 0 && html`
        <button class="quiet" value="${column.id}" data-click="archiveColumn">
          ${isFiltered(params) ? 'Archive those shown' : 'Archive all'}
        </button>`}
    </section>`;
}

export function render(board, params) {
  const shown = visibleCards(board, params);
  const current = findColumn(board, currentLift()?.column ?? params.col) ?? board.columns[0];
  return html`
    ${boardHeading(board)}
    ${filterBar(board, params, shown)}
    <div class="column-picker phone-only" role="group" aria-label="Show column">
      ${board.columns.map((column) => html`
        <button value="${column.id}" data-click="showColumn" data-drop="${column.id}"
          aria-pressed="${String(column === current)}">${column.name} ${loadBadge(board, column)}</button>`)}
    </div>
    <div class="columns">${board.columns.map((column) => columnSection(board, params, column, shown, current))}</div>`;
}

export const handlers = {
  lift: (button) => toggleLift(Number(button.value)),
  showColumn: (button) => setParams({ col: button.value }, { replace: true }),
  compose(button) {
    composingIn = button.value;
    refresh();
    byId('new-card').focus();
  },
  stopComposing() {
    const columnId = composingIn;
    composingIn = null;
    refresh();
    byId(`compose-${columnId}`).focus();
  },
  addCard(form, { text }) {
    if (!attempt(() => addCard(composingIn, text))) return;
    form.reset();
    const board = getBoard();
    const card = board.cards.at(-1);
    if (!byId(`card-${card.id}`)) toast(`Added ${ref(board, card)}, but the filters hide it.`, 'warning');
  },
  archiveColumn({ value }) {
    const cards = visibleCards(getBoard(), route().params).filter((card) => card.column === value);
    attempt(() => archiveCards(cards.map((card) => card.id)));
  },
};
