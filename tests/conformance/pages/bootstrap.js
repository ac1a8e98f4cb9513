import "bootstrap";
import "bootstrap/dist/css/bootstrap.css";
import { $, form, page, say } from "./kit.js";

export const toggle = () =>
  form('<div class="form-check form-switch"><input class="form-check-input" type="checkbox" role="switch" id="it"><label for="it">Gift wrap</label></div>', () => $("#it").checked);

export function dialog() {
  page(`<button class="btn" data-bs-toggle="modal" data-bs-target=".modal">Delete</button>
    <div class="modal fade" tabindex="-1"><div class="modal-dialog"><div class="modal-content">
    <div class="modal-header"><h2>Delete the recipe?</h2><button class="btn-close" data-bs-dismiss="modal" aria-label="Close"></button></div>
    <div class="modal-footer"><button class="btn" id="no" data-bs-dismiss="modal">Cancel</button><button class="btn" id="yes" data-bs-dismiss="modal">Delete for good</button></div>
    </div></div></div>`);
  $("#no").onclick = () => say("Kept.");
  $("#yes").onclick = () => say("Gone.");
}

export function menu() {
  page(`<div class="dropdown"><button class="btn dropdown-toggle" data-bs-toggle="dropdown">Actions</button>
    <ul class="dropdown-menu"><li><button class="dropdown-item">Rename</button></li><li><button class="dropdown-item" disabled>Archive</button></li></ul></div>`);
  $("ul").onclick = (event) => say(`Chose ${event.target.textContent}.`);
}
