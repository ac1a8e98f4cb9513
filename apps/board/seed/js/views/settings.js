import * as actions from '../actions.js';
import { html, options, plural } from '../dom.js';
import { attempt, confirmFirst } from '../feedback.js';
import { getBoard, reset } from '../store.js';
import { addForm, icon, pairs } from './parts.js';

export const title = 'Settings';

const COLORS = ['Red', 'Orange', 'Yellow', 'Teal', 'Blue', 'Violet', 'Pink', 'Grey']
  .map((name) => [name.toLowerCase(), name]);
const LIMIT_MODES = [['block', 'Refuse more cards'], ['warn', 'Allow them, with a warning']];

function general({ settings, members }) {
  return html`
    <form class="fields" data-submit="saveSettings">
      <div class="field">
        <label for="set-name">Board name</label>
        <input id="set-name" name="name" value="${settings.name}" required maxlength="60">
      </div>
      <div class="field">
        <label for="set-me">Working as</label>
        <select id="set-me" name="me">${options(pairs(members), settings.me)}</select>
      </div>
      <div class="field">
        <label for="set-today">Today’s date</label>
        <input id="set-today" type="date" name="today" value="${settings.today}" required min="2000-01-01" max="2099-12-31">
      </div>
      <div class="field">
        <label for="set-mode">When a column is full</label>
        <select id="set-mode" name="limitMode">${options(LIMIT_MODES, settings.limitMode)}</select>
      </div>
      <div class="field">
        <label for="set-soon">Due soon, in working days</label>
        <input id="set-soon" type="number" name="dueSoonDays" value="${settings.dueSoonDays}" required min="0" max="20">
      </div>
      <label class="span"><input type="checkbox" name="requireChecklist" ${settings.requireChecklist && 'checked'}>
        A card’s checklist must be complete before it is finished</label>
      <div class="span"><button class="primary">Save settings</button></div>
    </form>`;
}

function columnRow({ id, name, limit, done }, i, columns) {
  return html`
    <form class="row setting-row" id="edit-column-${id}" data-id="${id}" data-submit="saveColumn">
      <input name="name" value="${name}" aria-label="Name of column ${name}" required maxlength="120">
      <input type="number" name="limit" value="${limit}" aria-label="Limit for ${name}" placeholder="No limit" min="1" max="99">
      <button type="button" value="-1" data-click="shiftColumn" aria-label="Move ${name} earlier"
        ${(done || i === 0) && 'disabled'}>${icon('up')}</button>
      <button type="button" value="1" data-click="shiftColumn" aria-label="Move ${name} later"
        ${(done || columns[i + 1]?.done) && 'disabled'}>${icon('down')}</button>
      <button aria-label="Save column ${name}">Save</button>
      <button type="button" class="danger" data-click="deleteColumn" aria-label="Delete column ${name}"
        ${done && 'disabled'}>Delete</button>
    </form>`;
}

function labelRow({ id, name, color, fastLane }) {
  return html`
    <form class="row setting-row" id="edit-label-${id}" data-id="${id}" data-submit="saveLabel">
      <input name="name" class="swatch tone-${color}" value="${name}" aria-label="Name of label ${name}" required maxlength="120">
      <select name="color" aria-label="Colour of ${name}">${options(COLORS, color)}</select>
      <label><input type="checkbox" name="fastLane" aria-label="Fast lane for ${name}" ${fastLane && 'checked'}> Fast lane</label>
      <button aria-label="Save label ${name}">Save</button>
      <button type="button" class="danger" data-click="deleteLabel" aria-label="Delete label ${name}">Delete</button>
    </form>`;
}

function panel(id, heading, note, body) {
  return html`
    <section class="panel settings" aria-labelledby="${id}-heading">
      <h2 id="${id}-heading">${heading}</h2>
      <p class="muted">${note}</p>
      ${body}
    </section>`;
}

export function render(board) {
  return html`
    <div class="narrow">
      <div class="page-head"><h1>Settings</h1></div>
      ${panel('general', 'Board and rules', 'Changes are kept in this browser.', general(board))}
      ${panel('columns', 'Columns', 'Each may have a work-in-progress limit. The finishing column stays last.',
        [board.columns.map(columnRow), addForm('addColumn', 'New column', 'Add column')])}
      ${panel('labels', 'Labels', 'Cards with a fast-lane label do not count towards limits.',
        [board.labels.map(labelRow), addForm('addLabel', 'New label', 'Add label')])}
      ${panel('reset', 'Start again', 'Discard every change made in this browser. This cannot be undone.',
        html`<button class="danger" data-click="resetBoard">Reset board</button>`)}
    </div>`;
}

export const handlers = {
  saveSettings: (form, fields) => attempt(() => actions.updateSettings({
    ...fields,
    dueSoonDays: Number(fields.dueSoonDays),
    requireChecklist: Boolean(fields.requireChecklist),
  })),
  addColumn: (form, { text }) => attempt(() => actions.addColumn(text)) && form.reset(),
  saveColumn: (form, fields) => attempt(() => actions.updateColumn(form.dataset.id, fields)),
  shiftColumn: ({ form, value }) => attempt(() => actions.shiftColumn(form.dataset.id, Number(value))),
  deleteColumn: ({ form }) => attempt(() => actions.deleteColumn(form.dataset.id)),
  addLabel: (form, { text }) => attempt(() => actions.addLabel(text)) && form.reset(),
  saveLabel: (form, fields) => attempt(() => actions.updateLabel(form.dataset.id, fields)),
  deleteLabel({ form }) {
    const { id } = form.dataset;
    const used = getBoard().cards.filter((card) => card.labels.includes(id)).length;
    confirmFirst(`Delete this label? It is on ${plural(used, 'card')}, counting the archive.`, 'Delete label',
      () => actions.deleteLabel(id));
  },
  resetBoard: () => confirmFirst('Discard every change made in this browser?', 'Discard changes', () => {
    reset();
    return { text: 'the board has been reset' };
  }),
};
