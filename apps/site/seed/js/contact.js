import { site } from "./calendar.js";
import { $, query } from "./lib.js";
import { recall } from "./store.js";

const KEY = "skerrow.messages";
const form = $("#contact");
const fields = form.elements;
const isGroup = () => fields.topic.value === "group";
const rules = {
  name: (value) => (value ? "" : "Enter your name."),
  email: (value) => (/^[^@\s]+@[^@\s]+\.[^@\s]+$/.test(value) ? "" : "Enter an email address, such as sam@example.org."),
  size: (value) => (!isGroup() || (/^\d+$/.test(value) && value >= 10) ? "" : "Groups start at 10 people. Smaller parties can use the Visit page."),
  message: (value) => (value.length >= 10 ? "" : "Write at least 10 characters."),
};

function update() {
  $("#size-field").hidden = !isGroup();
  $("#left").textContent = `${fields.message.maxLength - fields.message.value.length} characters left`;
}

form.addEventListener("input", update);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  $("#sent").hidden = true;
  for (const [name, rule] of Object.entries(rules)) {
    const problem = rule(fields[name].value.trim());
    $(`#${name}-error`).textContent = problem;
    fields[name].setAttribute("aria-invalid", Boolean(problem));
  }
  const wrong = $('[aria-invalid="true"]', form);
  if (wrong) return wrong.focus();

  const messages = recall(KEY) ?? [];
  const message = { ...Object.fromEntries(new FormData(form)), reference: `SP-${1001 + messages.length}`, at: site.now };
  if (!isGroup()) delete message.size;
  localStorage.setItem(KEY, JSON.stringify([...messages, message]));
  Object.assign($("#sent"), { hidden: false, textContent: `Thank you, ${message.name.trim()}. Your reference is ${message.reference}.` }).focus();
  form.reset();
  update();
});

if ([...fields.topic.options].some(({ value }) => value === query().get("topic"))) fields.topic.value = query().get("topic");
addEventListener("pageshow", () => setTimeout(update));
update();
