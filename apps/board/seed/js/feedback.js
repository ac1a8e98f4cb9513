import { byId, html, patch } from './dom.js';
import { Refusal, refresh } from './store.js';

const toastElement = byId('toast');
let timer;

export function toast(text, tone = 'plain') {
  toastElement.textContent = text;
  toastElement.dataset.tone = tone;
  clearTimeout(timer);
  timer = setTimeout(() => { toastElement.textContent = ''; }, 6000);
}

/** A modal dialog covers the rest of the page, so the toast lives inside it while it is open. */
export function hostToast(parent) {
  if (toastElement.parentNode !== parent) parent.append(toastElement);
}

export function announce(text) {
  byId('announcer').textContent = text;
}

/** Runs an action and reports how it went. Returns false if it was refused. */
export function attempt(action) {
  try {
    const result = action();
    if (result?.warning) toast(result.warning, 'warning');
    else if (result) toast(`${result.text[0].toUpperCase()}${result.text.slice(1)}.`);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refresh();
    toast(error.message, 'refusal');
    return false;
  }
}

export function confirmFirst(question, verb, action) {
  const dialog = byId('confirm-dialog');
  patch(dialog, html`
    <h2 id="confirm-question">${question}</h2>
    <div class="row">
      <button value="no" autofocus>Cancel</button>
      <button value="yes" class="danger">${verb}</button>
    </div>`);
  dialog.onclick = ({ target }) => {
    if (!target.matches('button')) return;
    dialog.close();
    if (target.value === 'yes') attempt(action);
  };
  dialog.showModal();
}
