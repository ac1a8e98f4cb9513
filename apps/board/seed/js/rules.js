import { addWorkingDays } from './dates.js';
import { plural } from './dom.js';

export const findCard = (board, id) => board.cards.find((card) => card.id === Number(id));
export const findColumn = (board, id) => board.columns.find((column) => column.id === id);
export const findMember = (board, id) => board.members.find((member) => member.id === id);
export const ref = (board, card) => `${board.settings.prefix}-${card.id}`;
export const liveCards = (board) => board.cards.filter((card) => !card.archivedOn);
export const cardsIn = (board, columnId) => liveCards(board).filter((card) => card.column === columnId);
export const labelsOf = (board, card) => board.labels.filter((label) => card.labels.includes(label.id));
export const isDone = (board, card) => Boolean(findColumn(board, card.column)?.done);
export const isFastLane = (board, card) => labelsOf(board, card).some((label) => label.fastLane);
export const totalPoints = (cards) => cards.reduce((sum, card) => sum + (card.points ?? 0), 0);

export function columnLoad(board, column) {
  const cards = cardsIn(board, column.id);
  const count = cards.filter((card) => !isFastLane(board, card)).length;
  let state = 'open';
  if (column.limit && count >= column.limit) state = count > column.limit ? 'over' : 'full';
  return { count, fastLane: cards.length - count, total: cards.length, state };
}

export function dueState(board, card) {
  const { today, dueSoonDays } = board.settings;
  if (!card.due) return 'none';
  if (isDone(board, card)) return 'met';
  if (card.due < today) return 'overdue';
  return card.due <= addWorkingDays(today, dueSoonDays) ? 'soon' : 'later';
}

export function blockers(board, card) {
  return liveCards(board).filter((other) => card.waitsOn.includes(other.id) && !isDone(board, other));
}

/** Whether `card` waits on `other`, directly or through other cards. */
export function dependsOn(board, card, other) {
  return card.waitsOn.some((id) => id === other.id || dependsOn(board, findCard(board, id), other));
}

/** What stands between a card and a column that it is not yet in: { refusal }, { warning } or nothing. */
export function checkEntry(board, card, column) {
  if (column.done) {
    const waiting = blockers(board, card).map((other) => ref(board, other));
    if (waiting.length) return { refusal: `${ref(board, card)} is still waiting on ${waiting.join(', ')}.` };
    const open = card.progress.total - card.progress.done;
    if (open && board.settings.requireChecklist) {
      return { refusal: `${ref(board, card)} has ${plural(open, 'open checklist item')}.` };
    }
  }
  if (isFastLane(board, card) || columnLoad(board, column).state === 'open') return {};
  return board.settings.limitMode === 'block'
    ? { refusal: `${column.name} has no room: its limit is ${column.limit}.` }
    : { warning: `${column.name} is now over its limit of ${column.limit}.` };
}

const summaries = new WeakMap();

export function summary(board) {
  if (!summaries.has(board)) {
    const open = liveCards(board).filter((card) => !isDone(board, card));
    summaries.set(board, {
      open: open.length,
      points: totalPoints(open),
      overdue: open.filter((card) => dueState(board, card) === 'overdue').length,
      soon: open.filter((card) => dueState(board, card) === 'soon').length,
    });
  }
  return summaries.get(board);
}
