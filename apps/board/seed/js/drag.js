// A mouse can drag a card by any part. A finger uses the handle, so that the page still scrolls.
import { moveCard } from './actions.js';
import { attempt } from './feedback.js';
import { cancelLift } from './keyboard.js';

const THRESHOLD = 5;
const EDGE = 70;
let drag = null;

function targetAt(x, y) {
  const zone = document.elementFromPoint(x, y)?.closest('[data-drop]');
  if (!zone) return null;
  const before = [...zone.querySelectorAll('.card')].find((card) => {
    const box = card.getBoundingClientRect();
    return card !== drag.card && y < box.top + box.height / 2;
  });
  return { zone, before };
}

function mark(target) {
  for (const name of ['drop-zone', 'drop-before', 'drop-end']) {
    document.querySelector(`.${name}`)?.classList.remove(name);
  }
  if (!target) return;
  target.zone.classList.add('drop-zone');
  if (target.before) target.before.classList.add('drop-before');
  else target.zone.querySelector('.cards')?.classList.add('drop-end');
}

function begin(event) {
  const card = event.target.closest('.card');
  if (!card || event.button !== 0 || drag) return;
  if (event.pointerType === 'touch' && !event.target.closest('.handle')) return;
  drag = { card, x: event.clientX, y: event.clientY, box: card.getBoundingClientRect(), ghost: null };
}

function makeGhost() {
  const ghost = drag.card.cloneNode(true);
  [ghost, ...ghost.querySelectorAll('[id]')].forEach((node) => node.removeAttribute('id'));
  ghost.classList.add('ghost');
  ghost.inert = true;
  ghost.style.width = `${drag.box.width}px`;
  return document.body.appendChild(ghost);
}

const edgeStep = (at, size) => (at > size - EDGE ? 14 : at < EDGE ? -14 : 0);

function follow({ clientX: x, clientY: y }) {
  if (!drag) return;
  if (!drag.ghost) {
    if (Math.hypot(x - drag.x, y - drag.y) < THRESHOLD) return;
    cancelLift();
    drag.ghost = makeGhost();
    drag.card.classList.add('dragged');
  }
  drag.ghost.style.translate = `${drag.box.left + x - drag.x}px ${drag.box.top + y - drag.y}px`;
  document.querySelector('.columns')?.scrollBy(edgeStep(x, innerWidth), 0);
  window.scrollBy(0, edgeStep(y, innerHeight));
  mark(targetAt(x, y));
}

function stop() {
  drag?.ghost?.remove();
  drag?.card.classList.remove('dragged');
  drag = null;
  mark(null);
}

function swallowClick() {
  const swallow = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('click', swallow, { capture: true, once: true });
  setTimeout(() => window.removeEventListener('click', swallow, { capture: true }));
}

function drop(event) {
  if (!drag?.ghost) return stop();
  const id = Number(drag.card.dataset.card);
  const target = targetAt(event.clientX, event.clientY);
  stop();
  swallowClick();
  if (!target) return;
  attempt(() => moveCard(id, target.zone.dataset.drop, target.before ? Number(target.before.dataset.card) : null));
}

export function watchDragging() {
  document.addEventListener('pointerdown', begin);
  document.addEventListener('pointermove', follow);
  document.addEventListener('pointerup', drop);
  document.addEventListener('pointercancel', stop);
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') stop();
  });
}
