import { moveCard } from './actions.js';
import { byId } from './dom.js';
import { announce, attempt } from './feedback.js';
import { visibleCards } from './filters.js';
import { route, setParams } from './router.js';
import { findCard, findColumn, ref } from './rules.js';
import { getBoard, redo, refresh, undo } from './store.js';

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const clamp = (value, most) => Math.max(0, Math.min(value, most));

// The card being carried, and where it would land. Nothing is saved until it is dropped.
let lift = null;

/** A lift lapses if the board or the address changes under it. */
export function currentLift() {
  if (lift && (lift.board !== getBoard() || lift.hash !== location.hash)) lift = null;
  return lift;
}

const shownIn = (columnId) => visibleCards(getBoard(), route().params).filter((card) => card.column === columnId);
const neighbours = () => shownIn(lift.column).filter((card) => card.id !== lift.id);
const focusHandle = (id) => byId(`handle-${id}`)?.focus();

function pickUp(id) {
  const board = getBoard();
  const card = findCard(board, id);
  const index = shownIn(card.column).indexOf(card);
  lift = { id, column: card.column, index, home: { column: card.column, index }, board, hash: location.hash };
  refresh();
  announce(`Picked up ${ref(board, card)}. Arrow keys move it, Space drops it, Escape cancels.`);
}

function step([across, down]) {
  const { columns } = lift.board;
  const at = columns.indexOf(findColumn(lift.board, lift.column));
  const column = columns[clamp(at + across, columns.length - 1)];
  lift.column = column.id;
  lift.index = clamp(lift.index + down, neighbours().length);
  refresh();
  focusHandle(lift.id);
  announce(`${column.name}, position ${lift.index + 1} of ${neighbours().length + 1}.`);
}

function putDown() {
  const { id, column, index, home } = lift;
  if (column === home.column && index === home.index) return cancelLift();
  const beforeId = neighbours()[index]?.id ?? null;
  lift = null;
  announce('');
  if (attempt(() => moveCard(id, column, beforeId))) setParams({ col: column }, { replace: true });
  focusHandle(id);
}

export function cancelLift() {
  if (!currentLift()) return;
  const { id } = lift;
  lift = null;
  refresh();
  focusHandle(id);
  announce('Move cancelled.');
}

export function toggleLift(id) {
  if (currentLift()?.id === id) putDown();
  else pickUp(id);
}

function onKey(event) {
  if (currentLift()) {
    if (event.key === 'Escape' || event.key === 'Tab') return cancelLift();
    if (STEPS[event.key]) {
      event.preventDefault();
      return step(STEPS[event.key]);
    }
  }
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
  if (event.target.matches('textarea, input:not([type=checkbox], [type=radio])') || byId('confirm-dialog').open) return;
  event.preventDefault();
  attempt(key === 'y' || event.shiftKey ? redo : undo);
}

export function watchKeyboard() {
  document.addEventListener('keydown', onKey);
  document.addEventListener('focusin', ({ target }) => {
    if (currentLift() && !target.matches('.handle')) cancelLift();
  });
}
