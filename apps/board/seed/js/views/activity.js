import { daysBetween, longDate } from '../dates.js';
import { html, options } from '../dom.js';
import { route, setParams } from '../router.js';
import { findCard } from '../rules.js';
import { getActivity } from '../store.js';
import { avatar, cardLink, memberName, pairs } from './parts.js';

export const title = 'Activity';

const PAGE_SIZE = 15;
const KINDS = {
  add: 'New card', move: 'Move', edit: 'Edit', comment: 'Comment', archive: 'Archive', board: 'Settings',
  history: 'Undo or redo',
};

const pagesShown = (params) => Math.max(1, Number.parseInt(params.pages, 10) || 1);
const dayName = (day, today) => ['Today', 'Yesterday'][daysBetween(day, today)] ?? longDate(day);

function line(board, entry) {
  const card = entry.cards.length === 1 && findCard(board, entry.cards[0]);
  return html`
    <li>
      ${avatar(board, entry.by)}
      <div>
        <p><strong>${memberName(board, entry.by)}</strong> ${entry.text}</p>
        ${card && html`<p class="muted">${cardLink(card)}</p>`}
      </div>
      <span class="badge">${KINDS[entry.kind]}</span>
    </li>`;
}

export function render(board, params) {
  const entries = getActivity()
    .filter((entry) => (!params.by || entry.by === params.by) && (!params.kind || entry.kind === params.kind))
    .reverse()
    .sort((a, b) => b.on.localeCompare(a.on));
  const shown = entries.slice(0, pagesShown(params) * PAGE_SIZE);
  return html`
    <div class="narrow">
      <div class="page-head">
        <div><h1>Activity</h1><p class="muted">Showing ${shown.length} of ${entries.length}, newest first</p></div>
        <div class="row">
          <select name="by" aria-label="Filter by person" data-change="setParam">
            ${options([['', 'Everyone'], ...pairs(board.members)], params.by)}
          </select>
          <select name="kind" aria-label="Filter by kind" data-change="setParam">
            ${options([['', 'Everything'], ...Object.entries(KINDS)], params.kind)}
          </select>
        </div>
      </div>
      ${[...new Set(shown.map((entry) => entry.on))].map((day) => html`
        <section class="day">
          <h2>${dayName(day, board.settings.today)}</h2>
          <ul class="panel">${shown.filter((entry) => entry.on === day).map((entry) => line(board, entry))}</ul>
        </section>`)}
      ${!shown.length && html`<p class="panel empty">No activity matches.</p>`}
      ${shown.length < entries.length && html`<button data-click="showOlder">Show older</button>`}
    </div>`;
}

export const handlers = {
  showOlder: () => setParams({ pages: pagesShown(route().params) + 1 }, { replace: true }),
};
