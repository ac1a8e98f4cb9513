import { archiveCards, moveCards } from '../actions.js';
import { html, options, plural } from '../dom.js';
import { attempt } from '../feedback.js';
import { visibleCards } from '../filters.js';
import Report from '../report.js';
import { route, setParams } from '../router.js';
import { findColumn, findMember, ref, totalPoints } from '../rules.js';
import { getBoard, refresh } from '../store.js';
import { boardHeading, filterBar } from './filter-bar.js';
import { cardLink, dueBadge, icon, labelChips, memberName, pairs, progressBadge, waitingNote } from './parts.js';

export const title = 'List';

const FIELDS = [
  { id: 'ref', name: 'Ref', key: (card) => card.id },
  { id: 'title', name: 'Title', key: (card) => card.title },
  { id: 'column', name: 'Column', key: (card, board) => board.columns.indexOf(findColumn(board, card.column)) },
  { id: 'assignee', name: 'Assignee', key: (card, board) => findMember(board, card.assignee)?.name ?? null },
  { id: 'due', name: 'Due', key: (card) => card.due },
  { id: 'checklist', name: 'Checklist', key: ({ progress }) => (progress.total ? progress.done / progress.total : null) },
  { id: 'points', name: 'Points', key: (card) => card.points },
];

let selected = new Set();

const sortField = (params) => FIELDS.find((field) => field.id === params.sort) ?? FIELDS[2];

/** Blanks go last in either direction, and ties keep the board's order. */
function rows(board, params) {
  const { key } = sortField(params);
  const sign = params.dir === 'desc' ? -1 : 1;
  return board.columns
    .flatMap((column) => visibleCards(board, params).filter((card) => card.column === column.id))
    .sort((one, other) => {
      const [a, b] = [key(one, board), key(other, board)];
      if (a === null || b === null) return (a === null) - (b === null);
      return sign * (typeof a === 'string' ? a.localeCompare(b, 'en') : a - b);
    });
}

function heading(field, params) {
  const active = field === sortField(params);
  const descending = params.dir === 'desc';
  return html`
    <th scope="col" class="cell-${field.id}" ${active && html`aria-sort="${descending ? 'descending' : 'ascending'}"`}>
      <button value="${field.id}" data-click="sortBy">${field.name}${active && icon(descending ? 'down' : 'up')}</button>
    </th>`;
}

function row(board, card) {
  return html`
    <tr id="row-${card.id}" class="${selected.has(card.id) && 'selected'}">
      <td class="cell-select"><input type="checkbox" value="${card.id}" data-change="selectRow"
        aria-label="Select ${ref(board, card)}" ${selected.has(card.id) && 'checked'}></td>
      <td class="ref">${ref(board, card)}</td>
      <th scope="row">${cardLink(card)} ${labelChips(board, card)} ${waitingNote(board, card)}</th>
      <td>${findColumn(board, card.column).name}</td>
      <td class="${!card.assignee && 'muted'}">${memberName(board, card.assignee)}</td>
      <td>${dueBadge(board, card)}</td>
      <td>${progressBadge(card)}</td>
      <td class="cell-points">${card.points}</td>
    </tr>`;
}

export function render(board, params) {
  const cards = rows(board, params);
  selected = new Set(cards.map((card) => card.id).filter((id) => selected.has(id)));
  return html`
    ${boardHeading(board)}
    ${filterBar(board, params, cards)}
    <div class="list-tools">
      <p>${plural(cards.length, 'card')} · ${plural(totalPoints(cards), 'point')}</p>
      ${selected.size > 0 && html`
        <form class="row" data-submit="moveSelected" aria-label="Selected cards">
          <strong>${selected.size} selected</strong>
          <select name="column" aria-label="Move to">${options(pairs(board.columns))}</select>
          <button class="primary">Move</button>
          <button type="button" data-click="archiveSelected">Archive</button>
        </form>`}
      <button data-click="exportCsv" ${!cards.length && 'disabled'}>Export CSV</button>
    </div>
    ${!cards.length ? html`<p class="panel empty">No cards to show.</p>` : html`
      <table class="card-table" aria-label="Cards">
        <thead><tr>
          <td class="cell-select"><input type="checkbox" aria-label="Select all" data-change="selectAll"
            ${selected.size === cards.length && 'checked'}></td>
          ${FIELDS.map((field) => heading(field, params))}
        </tr></thead>
        <tbody>${cards.map((card) => row(board, card))}</tbody>
      </table>`}`;
}

function select(ids) {
  selected = new Set(ids);
  refresh();
}

export const handlers = {
  sortBy({ value }) {
    const { params } = route();
    setParams({ sort: value, dir: sortField(params).id === value && params.dir !== 'desc' ? 'desc' : '' });
  },
  selectRow({ value, checked }) {
    const id = Number(value);
    select(checked ? [...selected, id] : [...selected].filter((each) => each !== id));
  },
  selectAll: ({ checked }) => select(checked ? rows(getBoard(), route().params).map((card) => card.id) : []),
  moveSelected(form, { column }) {
    if (attempt(() => moveCards([...selected], column))) select([]);
  },
  archiveSelected: () => attempt(() => archiveCards([...selected])),
  exportCsv() {
    const report = new Report(getBoard());
    rows(getBoard(), route().params).forEach((card) => report.add(card));
    report.download();
  },
};
