import * as actions from '../actions.js';
import { shortDate } from '../dates.js';
import { html, options } from '../dom.js';
import { attempt } from '../feedback.js';
import { route, setParams } from '../router.js';
import { findCard, isDone, liveCards, ref } from '../rules.js';
import { getActivity } from '../store.js';
import { addForm, avatar, cardLink, dueBadge, icon, memberName, pairs, progressBadge } from './parts.js';

const POINTS = [1, 2, 3, 5, 8, 13];

function details(board, card) {
  return html`
    <form class="fields" data-submit="saveCard" aria-label="Details">
      <div class="field span">
        <label for="card-title">Title</label>
        <input id="card-title" name="title" value="${card.title}" required maxlength="120">
      </div>
      <div class="field span">
        <label for="card-description">Description</label>
        <textarea id="card-description" name="description" rows="3">${card.description}</textarea>
      </div>
      <div class="field">
        <label for="card-assignee">Assignee</label>
        <select id="card-assignee" name="assignee">
          ${options([['', 'Unassigned'], ...pairs(board.members)], card.assignee)}
        </select>
      </div>
      <div class="field">
        <label for="card-due">Due date</label>
        <input id="card-due" type="date" name="due" value="${card.due}" max="9999-12-31">
      </div>
      <div class="field">
        <label for="card-points">Points</label>
        <select id="card-points" name="points">${options([['', 'None'], ...POINTS.map((n) => [n, n])], card.points)}</select>
      </div>
      <div class="span"><button class="primary">Save details</button></div>
    </form>`;
}

function checklist(card) {
  const { done, total } = card.progress;
  return html`
    <section aria-labelledby="checklist-heading">
      <div class="row"><h3 id="checklist-heading">Checklist</h3>${progressBadge(card)}</div>
      ${total > 0 && html`<progress value="${done}" max="${total}" aria-label="Checklist progress"></progress>`}
      <ul class="lines checklist">
        ${card.checklist.map((item) => html`
          <li id="item-${item.id}">
            <label><input type="checkbox" value="${item.id}" data-change="toggleItem" ${item.done && 'checked'}>
              ${item.text}</label>
            <button class="quiet" value="${item.id}" data-click="removeItem"
              aria-label="Remove ${item.text}">${icon('close')}</button>
          </li>`)}
      </ul>
      ${addForm('addItem', 'New item', 'Add item')}
    </section>`;
}

function waits(board, card) {
  const choices = liveCards(board)
    .filter((other) => other !== card && !isDone(board, other) && !card.waitsOn.includes(other.id))
    .sort((a, b) => a.id - b.id)
    .map((other) => [other.id, `${ref(board, other)} ${other.title}`]);
  const status = (other) => (other.archivedOn ? 'archived' : isDone(board, other) ? 'finished' : 'open');
  return html`
    <section aria-labelledby="waits-heading">
      <h3 id="waits-heading">Waits on</h3>
      <ul class="lines">
        ${card.waitsOn.map((id) => findCard(board, id)).map((other) => html`
          <li>
            <span>${cardLink(other)} <span class="ref">${ref(board, other)} · ${status(other)}</span></span>
            <button class="quiet" value="${other.id}" data-click="removeWait"
              aria-label="Stop waiting on ${ref(board, other)}">${icon('close')}</button>
          </li>`)}
      </ul>
      <select aria-label="Wait on a card" data-change="addWait">${options([['', 'Choose a card…'], ...choices])}</select>
    </section>`;
}

function comments(board, card) {
  return html`
    <section aria-labelledby="comments-heading">
      <h3 id="comments-heading">Comments</h3>
      <ul class="comments">
        ${card.comments.map(({ by, on, text }) => html`
          <li>
            ${avatar(board, by)}
            <div>
              <strong>${memberName(board, by)}</strong>
              <time class="muted" datetime="${on}">${shortDate(on, board.settings.today)}</time>
              <p>${text}</p>
            </div>
          </li>`)}
      </ul>
      ${addForm('addComment', 'Write a comment', 'Comment')}
    </section>`;
}

function recentHistory(board, card) {
  const entries = getActivity().filter((entry) => entry.cards.includes(card.id)).slice(-4).reverse();
  return entries.length > 0 && html`
    <section aria-labelledby="history-heading">
      <h3 id="history-heading">Recent history</h3>
      ${entries.map(({ on, by, text }) => html`
        <p class="muted">${shortDate(on, board.settings.today)} · ${memberName(board, by)} ${text}</p>`)}
    </section>`;
}

export function render(board, card) {
  const { today } = board.settings;
  const columns = pairs(board.columns);
  if (!columns.some(([id]) => id === card.column)) columns.push([card.column, 'A deleted column']);
  return html`
    <article id="details-${card.id}">
      <header class="sheet-head">
        <div>
          <p class="row">
            <span class="ref">${ref(board, card)}</span>${dueBadge(board, card)}
            ${card.completedOn && html`<span class="badge complete">Finished ${shortDate(card.completedOn, today)}</span>`}
            ${card.archivedOn && html`<span class="badge">Archived ${shortDate(card.archivedOn, today)}</span>`}
          </p>
          <h2 id="card-heading">${card.title}</h2>
        </div>
        <div class="row sheet-tools">
          <button data-click="closeCard" aria-label="Close" autofocus>${icon('close')}</button>
          ${card.archivedOn
            ? html`<button value="${card.id}" data-click="restore">Restore card</button>`
            : html`<button data-click="archiveCard">Archive card</button>`}
        </div>
      </header>
      <fieldset class="sheet-body" ${card.archivedOn && 'disabled'}>
        <div>${details(board, card)}${checklist(card)}${comments(board, card)}</div>
        <div class="sheet-side">
          <div class="field">
            <label for="card-column">Column</label>
            <select id="card-column" data-change="changeColumn">${options(columns, card.column)}</select>
          </div>
          <fieldset class="row">
            <legend>Labels</legend>
            ${board.labels.map((label) => html`
              <label class="chip tone-${label.color}"><input type="checkbox" value="${label.id}" data-change="toggleLabel"
                ${card.labels.includes(label.id) && 'checked'}>${label.name}</label>`)}
          </fieldset>
          ${waits(board, card)}
          ${recentHistory(board, card)}
        </div>
      </fieldset>
    </article>`;
}

const onCard = (action, value) => attempt(() => action(Number(route().params.card), value));

export const handlers = {
  closeCard: () => setParams({ card: '' }),
  saveCard: (form, fields) => onCard(actions.updateCard, fields),
  changeColumn: ({ value }) => onCard(actions.moveCard, value),
  toggleLabel: ({ value }) => onCard(actions.toggleLabel, value),
  addItem: (form, { text }) => onCard(actions.addItem, text) && form.reset(),
  toggleItem: ({ value }) => onCard(actions.toggleItem, Number(value)),
  removeItem: ({ value }) => onCard(actions.removeItem, Number(value)),
  addWait: ({ value }) => value && onCard(actions.addWait, Number(value)),
  removeWait: ({ value }) => onCard(actions.removeWait, Number(value)),
  addComment: (form, { text }) => onCard(actions.addComment, text) && form.reset(),
  archiveCard: () => onCard((id) => actions.archiveCards([id])) && handlers.closeCard(),
};
