import { isDate } from './dates.js';
import { plural } from './dom.js';
import { cardsIn, checkEntry, dependsOn, findCard, findColumn, ref } from './rules.js';
import { commit, Refusal } from './store.js';

function required(text, what) {
  if (!text.trim()) throw new Refusal(`${what} cannot be blank.`);
  return text.trim();
}

const nameCards = (board, cards) => (cards.length === 1 ? ref(board, cards[0]) : plural(cards.length, 'card'));
const idsOf = (cards) => cards.map((card) => card.id);

function enter(board, card, column) {
  const { refusal, warning } = checkEntry(board, card, column);
  if (refusal) throw new Refusal(refusal);
  card.column = column.id;
  card.completedOn = column.done ? card.completedOn ?? board.settings.today : null;
  return warning;
}

function place(board, card, beforeId) {
  board.cards = board.cards.filter((other) => other !== card);
  const at = board.cards.findIndex((other) => other.id === beforeId);
  board.cards.splice(at < 0 ? board.cards.length : at, 0, card);
}

// Cards

export const addCard = (columnId, title) => commit('add', (board) => {
  const column = findColumn(board, columnId);
  const card = {
    id: board.nextId++, title: required(title, 'The title'), description: '',
    column: null, labels: [], assignee: null, due: null, points: null, waitsOn: [],
    checklist: [], comments: [], progress: { done: 0, total: 0 }, completedOn: null, archivedOn: null,
  };
  const warning = enter(board, card, column);
  board.cards.push(card);
  return { text: `added ${ref(board, card)} to ${column.name}`, cards: [card.id], warning };
});

/** Puts a card above `beforeId`, or at the bottom of the column. */
export const moveCard = (id, columnId, beforeId = null) => commit('move', (board) => {
  const card = findCard(board, id);
  const from = findColumn(board, card.column);
  const to = findColumn(board, columnId);
  if (from === to) {
    const cards = cardsIn(board, to.id);
    if ((cards[cards.indexOf(card) + 1]?.id ?? null) !== beforeId) place(board, card, beforeId);
    return { text: `reordered ${ref(board, card)} in ${to.name}`, cards: [card.id] };
  }
  const warning = enter(board, card, to);
  place(board, card, beforeId);
  return { text: `moved ${ref(board, card)} from ${from.name} to ${to.name}`, cards: [card.id], warning };
});

/** Moves all of the cards or none. A card goes after any that it waits on, so they can finish together. */
export const moveCards = (ids, columnId) => commit('move', (board) => {
  const to = findColumn(board, columnId);
  const cards = ids.map((id) => findCard(board, id)).filter((card) => card.column !== to.id);
  if (!cards.length) throw new Refusal(`Already in ${to.name}.`);
  const left = [...cards];
  let warning;
  while (left.length) {
    const at = left.findIndex((card) => !to.done || !left.some((other) => card.waitsOn.includes(other.id)));
    const [card] = left.splice(at, 1);
    warning = enter(board, card, to) ?? warning;
    place(board, card, null);
  }
  return { text: `moved ${nameCards(board, cards)} to ${to.name}`, cards: idsOf(cards), warning };
});

export const archiveCards = (ids) => commit('archive', (board) => {
  const cards = ids.map((id) => findCard(board, id));
  for (const card of cards) card.archivedOn = board.settings.today;
  return { text: `archived ${nameCards(board, cards)}`, cards: idsOf(cards) };
});

export const restoreCard = (id) => commit('archive', (board) => {
  const card = findCard(board, id);
  const column = findColumn(board, card.column) ?? board.columns[0];
  const warning = enter(board, card, column);
  card.archivedOn = null;
  place(board, card, null);
  return { text: `restored ${ref(board, card)} to ${column.name}`, cards: [card.id], warning };
});

export const deleteCard = (id) => commit('archive', (board) => {
  const card = findCard(board, id);
  board.cards = board.cards.filter((other) => other !== card);
  for (const other of board.cards) other.waitsOn = other.waitsOn.filter((each) => each !== card.id);
  return { text: `deleted ${ref(board, card)}, “${card.title}”`, cards: [card.id] };
});

// Card details

const editCard = (id, edit, kind = 'edit') => commit(kind, (board) => {
  const card = findCard(board, id);
  return { text: `${edit(card, board)} ${ref(board, card)}`, cards: [card.id] };
});

const FIELD_NAMES = { title: 'title', description: 'description', assignee: 'assignee', due: 'due date', points: 'points' };

export const updateCard = (id, fields) => editCard(id, (card) => {
  if (fields.due && !isDate(fields.due)) throw new Refusal('That is not a valid due date.');
  const next = {
    title: required(fields.title, 'The title'),
    description: fields.description.trim(),
    assignee: fields.assignee || null,
    due: fields.due || null,
    points: fields.points === '' ? null : Number(fields.points),
  };
  const changed = Object.keys(next).filter((key) => next[key] !== card[key]).map((key) => FIELD_NAMES[key]);
  Object.assign(card, next);
  return `changed the ${new Intl.ListFormat('en-GB').format(changed)} of`;
});

export const toggleLabel = (id, labelId) => editCard(id, (card, board) => {
  const { name } = board.labels.find((label) => label.id === labelId);
  const had = card.labels.includes(labelId);
  card.labels = had ? card.labels.filter((each) => each !== labelId) : [...card.labels, labelId];
  return had ? `took the label ${name} off` : `put the label ${name} on`;
});

const editChecklist = (id, edit) => editCard(id, (card) => {
  const text = edit(card.checklist);
  card.progress = { done: card.checklist.filter((item) => item.done).length, total: card.checklist.length };
  return text;
});

export const addItem = (id, text) => editChecklist(id, (items) => {
  const item = { id: Math.max(0, ...idsOf(items)) + 1, text: required(text, 'The item'), done: false };
  items.push(item);
  return `added “${item.text}” to`;
});

export const toggleItem = (id, itemId) => editChecklist(id, (items) => {
  const item = items.find((each) => each.id === itemId);
  item.done = !item.done;
  return `${item.done ? 'ticked' : 'unticked'} “${item.text}” on`;
});

export const removeItem = (id, itemId) => editChecklist(id, (items) => {
  const [item] = items.splice(items.findIndex((each) => each.id === itemId), 1);
  return `removed “${item.text}” from`;
});

export const addWait = (id, otherId) => editCard(id, (card, board) => {
  const other = findCard(board, otherId);
  if (dependsOn(board, other, card)) throw new Refusal(`${ref(board, other)} already waits on this card.`);
  card.waitsOn.push(other.id);
  return `put ${ref(board, other)} ahead of`;
});

export const removeWait = (id, otherId) => editCard(id, (card, board) => {
  card.waitsOn = card.waitsOn.filter((each) => each !== otherId);
  return `removed the wait on ${ref(board, findCard(board, otherId))} from`;
});

export const addComment = (id, text) => editCard(id, (card, { settings }) => {
  card.comments.push({ by: settings.me, on: settings.today, text: required(text, 'The comment') });
  return 'commented on';
}, 'comment');

// Settings

function uniqueName(list, id, text) {
  const name = required(text, 'The name');
  if (list.some((each) => each.id !== id && each.name.toLowerCase() === name.toLowerCase())) {
    throw new Refusal(`The name ${name} is taken.`);
  }
  return name;
}

function freeId(name, taken) {
  const stem = name.toLowerCase().replace(/[^a-z0-9]+/g, '-');
  let id = stem;
  for (let n = 2; taken.includes(id); n += 1) id = `${stem}-${n}`;
  return id;
}

export const updateSettings = (fields) => commit('board', (board) => {
  if (!isDate(fields.today)) throw new Refusal('That is not a valid date for today.');
  Object.assign(board.settings, fields, { name: required(fields.name, 'The board’s name') });
  return { text: 'changed the board’s settings' };
});

export const addColumn = (text) => commit('board', (board) => {
  const name = uniqueName(board.columns, null, text);
  const id = freeId(name, [...idsOf(board.columns), ...board.cards.map((card) => card.column)]);
  board.columns.splice(board.columns.findIndex((column) => column.done), 0, { id, name, limit: null, done: false });
  return { text: `added the column ${name}` };
});

export const updateColumn = (id, { name, limit }) => commit('board', (board) => {
  const column = findColumn(board, id);
  Object.assign(column, { name: uniqueName(board.columns, id, name), limit: Number(limit) || null });
  return { text: `updated the column ${column.name}` };
});

export const shiftColumn = (id, step) => commit('board', (board) => {
  const at = board.columns.indexOf(findColumn(board, id));
  const [column] = board.columns.splice(at, 1);
  board.columns.splice(at + step, 0, column);
  return { text: `moved the column ${column.name} ${step < 0 ? 'left' : 'right'}` };
});

export const deleteColumn = (id) => commit('board', (board) => {
  const column = findColumn(board, id);
  const { length } = cardsIn(board, id);
  if (length) throw new Refusal(`${column.name} still has ${plural(length, 'card')}.`);
  if (board.columns.length <= 2) throw new Refusal('A board needs at least two columns.');
  board.columns = board.columns.filter((other) => other !== column);
  return { text: `deleted the column ${column.name}` };
});

export const addLabel = (text) => commit('board', (board) => {
  const name = uniqueName(board.labels, null, text);
  board.labels.push({ id: freeId(name, idsOf(board.labels)), name, color: 'grey', fastLane: false });
  return { text: `added the label ${name}` };
});

export const updateLabel = (id, { name, color, fastLane }) => commit('board', (board) => {
  const label = board.labels.find((each) => each.id === id);
  Object.assign(label, { name: uniqueName(board.labels, id, name), color, fastLane: Boolean(fastLane) });
  return { text: `updated the label ${label.name}` };
});

export const deleteLabel = (id) => commit('board', (board) => {
  const [label] = board.labels.splice(board.labels.findIndex((each) => each.id === id), 1);
  for (const card of board.cards) card.labels = card.labels.filter((each) => each !== id);
  return { text: `deleted the label ${label.name}` };
});
