import { save } from "../shared.js";

export * from "../shared.js";

// Says an editor's text, after the name of its style if it has one.
export function saveRichText(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const styles = Object.entries({ heading: "h2, h3, h4", bold: "b, strong", italic: "i, em" });
  const used = styles.filter(([, tags]) => body.querySelector(tags)).map(([name]) => name);
  save([...used, body.textContent].join(" "));
}
