import { dueState, liveCards, ref } from './rules.js';

export const FILTER_KEYS = ['q', 'label', 'who', 'due'];
export const DUE_CHOICES = [['overdue', 'Overdue'], ['soon', 'Due soon'], ['later', 'Due later'], ['none', 'No date']];

const fold = (text) => text.normalize('NFD').replace(/\p{Mn}/gu, '').toLowerCase();

export const filterParams = (params) => Object.fromEntries(FILTER_KEYS.map((key) => [key, params[key] ?? '']));
export const isFiltered = (params) => FILTER_KEYS.some((key) => params[key]);

/** Ids from an old address, such as a deleted label's, are ignored. */
export function chosenLabels(board, params) {
  return (params.label ?? '').split(',').filter((id) => board.labels.some((label) => label.id === id));
}

export function matchesText(board, card, query = '') {
  const text = fold(`${ref(board, card)} ${card.title} ${card.description}`);
  return fold(query).split(/\s+/).every((word) => text.includes(word));
}

/** A card must pass every filter, and have at least one of the chosen labels. */
export function visibleCards(board, params) {
  const labels = chosenLabels(board, params);
  return liveCards(board).filter((card) =>
    matchesText(board, card, params.q)
    && (!labels.length || labels.some((id) => card.labels.includes(id)))
    && (!params.who || (card.assignee ?? 'nobody') === params.who)
    && (!params.due || dueState(board, card) === params.due));
}
