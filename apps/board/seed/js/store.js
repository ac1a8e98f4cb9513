const KEY = 'slipway.board';
const HISTORY_LENGTH = 30;

const listeners = [];
let original;
let state;

/** An edit that the board's rules do not allow. The message is shown to the user. */
export class Refusal extends Error {}

export const getBoard = () => state.board;
export const getActivity = () => state.activity;
export const nextUndo = () => state.past.at(-1);
export const nextRedo = () => state.future.at(-1);
export const subscribe = (listener) => listeners.push(listener);
export const refresh = () => listeners.forEach((listener) => listener());

function startingState() {
  const { revision, activity, ...board } = structuredClone(original);
  return { revision, board, activity, past: [], future: [] };
}

function savedState() {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY));
    return saved?.revision === original.revision && saved.board?.cards ? saved : null;
  } catch {
    return null;
  }
}

function save(next) {
  try {
    localStorage.setItem(KEY, JSON.stringify(next));
  } catch {
    throw new Refusal('That was not saved: this browser’s storage is full or switched off.');
  }
  state = next;
  refresh();
}

export async function load() {
  const response = await fetch('data/board.json', { cache: 'no-store' });
  if (!response.ok) throw new Error(`data/board.json answered ${response.status}`);
  original = await response.json();
  state = savedState() ?? startingState();
  window.addEventListener('storage', (event) => {
    if (event.key !== KEY && event.key !== null) return;
    state = savedState() ?? startingState();
    refresh();
  });
}

function logged(kind, text, cards) {
  const { today, me } = state.board.settings;
  return [...state.activity, { on: today, by: me, kind, cards, text }];
}

/**
 * Runs `edit` on a copy of the board and keeps the result as one undo step.
 * `edit` returns { text, cards } for the log, or throws a Refusal to leave everything as it was.
 */
export function commit(kind, edit) {
  const board = structuredClone(state.board);
  const result = edit(board);
  if (JSON.stringify(board) === JSON.stringify(state.board)) return null;
  const { text, cards = [] } = result;
  const past = [...state.past, { board: state.board, text, cards }].slice(-HISTORY_LENGTH);
  save({ ...state, board, past, future: [], activity: logged(kind, text, cards) });
  return result;
}

function travel(from, to, verb) {
  const step = state[from].at(-1);
  if (!step) return null;
  const text = `${verb}: ${step.text}`;
  save({
    ...state,
    board: step.board,
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], { ...step, board: state.board }],
    activity: logged('history', text, step.cards),
  });
  return { text };
}

export const undo = () => travel('past', 'future', 'undid');
export const redo = () => travel('future', 'past', 'redid');

export function reset() {
  localStorage.removeItem(KEY);
  state = startingState();
  refresh();
}
