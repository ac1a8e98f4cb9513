import "clusterize.js/clusterize.css";
import Clusterize from "clusterize.js";
import { BATCHES, money, root, save } from "../shared.js";

const TABLE = `style="width: 480px; table-layout: fixed; text-align: left; line-height: 28px"`;

export function table() {
  root.innerHTML = `<h2>Batches</h2><div class="clusterize">
    <table ${TABLE}><thead><tr><th>Name</th><th>Fruit</th><th>Jars</th><th>Cost</th></tr></thead></table>
    <div id="scroll" class="clusterize-scroll">
      <table ${TABLE}><tbody id="content" class="clusterize-content"></tbody></table>
    </div></div>`;
  const rows = BATCHES.map(({ name, fruit, jars, cost }) => (
    `<tr><td>${name}</td><td>${fruit}</td><td>${jars}</td><td>${money(cost)}</td></tr>`
  ));
  new Clusterize({ rows, scrollId: "scroll", contentId: "content" });
}

export function list() {
  root.innerHTML = `<h2>Ready to go</h2>
    <div id="scroll" class="clusterize-scroll"><ul id="content" class="clusterize-content"></ul></div>`;
  const rows = BATCHES.map(({ name, fruit }) => (
    `<li style="padding: 6px">${name}, ${fruit} <button value="${name}">Ship</button></li>`
  ));
  new Clusterize({ rows, scrollId: "scroll", contentId: "content" });
  root.addEventListener("click", ({ target }) => target.matches("button") && save(target.value));
}
