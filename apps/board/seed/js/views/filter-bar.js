import { longDate } from '../dates.js';
import { html, options, plural } from '../dom.js';
import { chosenLabels, DUE_CHOICES, filterParams, isFiltered } from '../filters.js';
import { route, setParams } from '../router.js';
import { liveCards, summary } from '../rules.js';
import { getBoard, refresh } from '../store.js';
import { pairs } from './parts.js';

let unfolded = false;

export function boardHeading(board) {
  const { open, points, soon, overdue } = summary(board);
  return html`
    <div class="page-head">
      <div>
        <h1>${board.settings.name}</h1>
        <p class="muted">${board.settings.team} · ${longDate(board.settings.today)}</p>
      </div>
      <dl class="stats">
        <div><dt>Open cards</dt><dd>${open}</dd></div>
        <div><dt>Points left</dt><dd>${points}</dd></div>
        <div><dt>Due soon</dt><dd>${soon}</dd></div>
        <div class="${overdue > 0 && 'alarm'}"><dt>Overdue</dt><dd>${overdue}</dd></div>
      </dl>
    </div>`;
}

export function filterBar(board, params, shown) {
  const chosen = chosenLabels(board, params);
  return html`
    <div class="filters ${unfolded && 'unfolded'}" role="search">
      <input type="search" aria-label="Search cards" placeholder="Search cards" value="${params.q}" data-input="search">
      <button class="phone-only" data-click="foldFilters" aria-expanded="${String(unfolded)}">Filters</button>
      <div class="row filter-choices">
        <select name="who" aria-label="Filter by assignee" data-change="setParam">
          ${options([['', 'Anyone'], ...pairs(board.members), ['nobody', 'Unassigned']], params.who)}
        </select>
        <select name="due" aria-label="Filter by due date" data-change="setParam">
          ${options([['', 'Any date'], ...DUE_CHOICES], params.due)}
        </select>
        <div class="row" role="group" aria-label="Filter by label">
          ${board.labels.map((label) => html`
            <button class="chip tone-${label.color}" value="${label.id}" data-click="filterLabel"
              aria-pressed="${String(chosen.includes(label.id))}">${label.name}</button>`)}
        </div>
      </div>
      ${isFiltered(params) && html`
        <p class="muted">
          ${shown.length} of ${plural(liveCards(board).length, 'card')}
          <button class="quiet" data-click="clearFilters">Clear filters</button>
        </p>`}
    </div>`;
}

export const handlers = {
  search: (input) => setParams({ q: input.value }, { replace: true }),
  setParam: (control) => setParams({ [control.name]: control.value }),
  clearFilters: () => setParams(filterParams({})),
  filterLabel({ value }) {
    const chosen = new Set(chosenLabels(getBoard(), route().params));
    if (!chosen.delete(value)) chosen.add(value);
    setParams({ label: [...chosen].join(',') });
  },
  foldFilters() {
    unfolded = !unfolded;
    refresh();
  },
};
