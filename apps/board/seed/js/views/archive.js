import { deleteCard, restoreCard } from '../actions.js';
import { shortDate } from '../dates.js';
import { html, plural } from '../dom.js';
import { attempt, confirmFirst } from '../feedback.js';
import { matchesText } from '../filters.js';
import { findCard, findColumn, ref } from '../rules.js';
import { getBoard } from '../store.js';
import { cardLink, labelChips } from './parts.js';

export const title = 'Archive';

function entry(board, card) {
  const { today } = board.settings;
  const name = ref(board, card);
  return html`
    <li id="archived-${card.id}">
      <div>
        <h2>${cardLink(card)}</h2>
        <p class="muted">
          ${name} · Archived ${shortDate(card.archivedOn, today)}
          from ${findColumn(board, card.column)?.name ?? 'a deleted column'} ·
          ${card.completedOn ? `Finished ${shortDate(card.completedOn, today)}` : 'Not finished'}
        </p>
        <p>${labelChips(board, card)}</p>
      </div>
      <div class="row">
        <button value="${card.id}" data-click="restore" aria-label="Restore ${name}">Restore</button>
        <button class="danger" value="${card.id}" data-click="deleteCard" aria-label="Delete ${name}">Delete</button>
      </div>
    </li>`;
}

export function render(board, params) {
  const all = board.cards.filter((card) => card.archivedOn);
  const cards = all
    .filter((card) => matchesText(board, card, params.q))
    .sort((a, b) => b.archivedOn.localeCompare(a.archivedOn) || b.id - a.id);
  return html`
    <div class="narrow">
      <div class="page-head">
        <div><h1>Archive</h1><p class="muted">${plural(all.length, 'card')} put away, newest first</p></div>
        <input type="search" aria-label="Search the archive" placeholder="Search the archive" value="${params.q}"
          data-input="search">
      </div>
      ${cards.length
        ? html`<ul class="panel archive">${cards.map((card) => entry(board, card))}</ul>`
        : html`<p class="panel empty">${all.length ? 'No archived cards match.' : 'The archive is empty.'}</p>`}
    </div>`;
}

export const handlers = {
  restore: ({ value }) => attempt(() => restoreCard(value)),
  deleteCard({ value }) {
    confirmFirst(`Delete “${findCard(getBoard(), value).title}”?`, 'Delete card', () => deleteCard(value));
  },
};
