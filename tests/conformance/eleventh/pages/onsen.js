import ons from "onsenui/js/onsenui.js";
import "onsenui/css/onsenui-core.css";
import "onsenui/css/onsen-css-components.css";
import { root, save, saveFlag, say } from "../shared.js";

export function toggle() {
  root.innerHTML = `<ons-list>${["Email receipts", "Text reminders"].map((label) => `<ons-list-item>
    <div class="center">${label}</div><div class="right"><ons-switch></ons-switch></div></ons-list-item>`).join("")}
    </ons-list>`;
  const [receipts, reminders] = root.querySelectorAll("ons-switch");
  receipts.addEventListener("change", () => save(`receipts ${receipts.checked ? "on" : "off"}`));
  reminders.addEventListener("change", () => saveFlag(reminders.checked));
}

function button(words, act) {
  root.innerHTML = `<ons-button>${words}</ons-button>`;
  root.firstChild.addEventListener("click", act);
}

export const confirm = () => button("Delete recipe", async () => {
  const answer = await ons.notification.confirm("Brioche will be gone for good.");
  say(`${answer === 1 ? "Deleted" : "Kept"}: Brioche`);
});

export const sheet = () => button("Actions", async () => {
  const actions = ["Print", "Duplicate", "Rename"];
  const index = await ons.openActionSheet({ title: "Brioche", cancelable: true, buttons: [...actions, "Cancel"] });
  if (actions[index]) save(actions[index]);
});
