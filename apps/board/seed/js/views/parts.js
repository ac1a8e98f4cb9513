import { shortDate } from '../dates.js';
import { html } from '../dom.js';
import { hrefWith } from '../router.js';
import { blockers, dueState, findMember, isDone, labelsOf, ref } from '../rules.js';

const ICONS = {
  board: 'M2 3h3v10H2zM6.5 3h3v7h-3zM11 3h3v4h-3z',
  list: 'M2 4h12M2 8h12M2 12h12',
  archive: 'M2 3h12v3H2zM3 6v7h10V6M6.5 9h3',
  activity: 'M1 8h3l2-5 4 10 2-5h3',
  settings: 'M2 5h12M2 11h12M6 3v4M10 9v4',
  undo: 'M5 3 2 6l3 3M2 6h8a3.5 3.5 0 0 1 0 7H7',
  redo: 'm11 3 3 3-3 3M14 6H6a3.5 3.5 0 0 0 0 7h3',
  handle: 'M5 4h1M10 4h1M5 8h1M10 8h1M5 12h1M10 12h1',
  check: 'M2.5 2.5h11v11h-11zM5 8l2 2 4-4',
  date: 'M2.5 3.5h11v10h-11zM2.5 7h11M5 2v3M11 2v3',
  comment: 'M2 3h12v8H7l-3 3v-3H2z',
  close: 'm4 4 8 8M12 4l-8 8',
  up: 'm4 10 4-4 4 4',
  down: 'm4 6 4 4 4-4',
};

export const icon = (name) => html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
export const pairs = (list) => list.map(({ id, name }) => [id, name]);
export const memberName = (board, id) => findMember(board, id)?.name ?? 'Unassigned';
export const cardLink = (card) => html`<a href="${hrefWith({ card: card.id })}" draggable="false">${card.title}</a>`;

export function avatar(board, id) {
  const member = findMember(board, id);
  if (!member) return null;
  return html`<span class="avatar tone-${member.color}" role="img" aria-label="${member.name}"
    title="${member.name}">${member.name.slice(0, 2)}</span>`;
}

export function labelChips(board, card) {
  return labelsOf(board, card).map((label) => html`<span class="chip tone-${label.color}">${label.name}</span> `);
}

export function dueBadge(board, card) {
  if (!card.due) return null;
  const { today } = board.settings;
  const state = dueState(board, card);
  const date = card.due === today ? 'Today' : shortDate(card.due, today);
  return html`<span class="badge due-${state}">${icon('date')}${state === 'overdue' && 'Overdue '}${date}</span>`;
}

export function progressBadge({ progress: { done, total } }) {
  return total > 0 && html`
    <span class="badge ${done === total && 'complete'}" title="Checklist">${icon('check')}${done}/${total}</span>`;
}

export function waitingNote(board, card) {
  const refs = isDone(board, card) ? [] : blockers(board, card).map((other) => ref(board, other));
  return refs.length > 0 && html`<p class="waiting">Waiting on ${refs.join(', ')}</p>`;
}

export function addForm(handler, label, button) {
  return html`
    <form class="row add-form" data-submit="${handler}">
      <input name="text" aria-label="${label}" placeholder="${label}" required maxlength="120" autocomplete="off">
      <button>${button}</button>
    </form>`;
}
