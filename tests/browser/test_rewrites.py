"""No verdict changes under rewrites of a page that a person would not notice."""

from decimal import Decimal

import pytest

from codesign.browser.claims import CheckFailure

PAGE = """<nav><a href=#>Home</a> <a href=#>Orders</a></nav><main><h1>Orders</h1>
<section><h2>Summary</h2><div><div>Total spent</div><div style='font-size:28px'>$1,262.50</div></div>
<dl><dt>Customer</dt><dd>Ada Byron</dd><dt>Due date</dt><dd>Mar 4, 2025</dd></dl><p>Shipping: $4.00</p></section>
<section><h2>Lines</h2><table><thead><tr><th>Item</th><th>Count</th><th>Price</th></tr></thead><tbody>
<tr><td>Blue teapot</td><td>2</td><td>$1,250.00</td></tr><tr><td>Tea towel</td><td>5</td><td>$12.50</td></tr>
<tr><td>Voucher</td><td>1</td><td>-$5.00</td></tr></tbody></table></section>
<section><h2>Add a line</h2><p><label for=name>Item name</label> <input id=name></p>
<p><label for=size>Size</label> <select id=size><option>Small</option><option>Large</option></select></p>
<button type=button>Add line</button><p id=out></p></section></main>"""

# Each runs in the page, with a seeded `random`.
REWRITES = """
const texts = () => {
  const [walker, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) found.push(walker.currentNode);
  return found.filter((each) => each.data.trim().length > 1 && !each.parentElement.closest("select, script, style"));
};
const some = (all) => [...all].filter(() => random() < 0.6);
const within = (text) => 1 + Math.floor(random() * (text.data.length - 1));
function wrap(node, tag, style = "") {
  const wrapper = Object.assign(document.createElement(tag), { style });
  node.replaceWith(wrapper);
  wrapper.append(node);
  return wrapper;
}
function retag(element, style, role) {
  const box = Object.assign(document.createElement("div"), { style, role });
  box.append(...element.childNodes);
  element.replaceWith(box);
}
const rewrites = {
  grid(hasRoles = random() < 0.5) {
    const role = (name) => (hasRoles ? name : null);
    for (const each of document.querySelectorAll("td")) retag(each, "", role("cell"));
    for (const each of document.querySelectorAll("th")) retag(each, "font-weight: bold", role("columnheader"));
    for (const each of document.querySelectorAll("tr")) retag(each, "display: grid; grid-template-columns: repeat(3, 140px)", role("row"));
    for (const each of document.querySelectorAll("thead, tbody")) retag(each, "", role("rowgroup"));
    retag(document.querySelector("table"), "", role("table"));
  },
  blocks: () => some(document.querySelectorAll("section, h2, p, dl, table, input, select, button")).forEach((each) => wrap(each, "div")),
  contents: () => some(document.querySelectorAll("section, h2, p, dt, dd, label, button")).forEach((each) => wrap(each, "div", "display: contents")),
  spans: () => some(texts()).forEach((each) => wrap(each, "span")),
  split: () => some(texts()).forEach((each) => each.splitText(within(each))),
  splitSpans: () => some(texts()).forEach((each) => wrap(each.splitText(within(each)), "span")),
  unseen: () => some(texts()).forEach((each) => each.insertData(within(each), "\\u00ad\\u200b\\u200e"[Math.floor(random() * 3)])),
  slots: () => some(document.querySelectorAll("section, p, h2")).forEach((each) => (each.attachShadow({ mode: "open" }).innerHTML = "<slot></slot>")),
};
"""
NAMES = ["grid", "blocks", "contents", "spans", "split", "splitSpans", "unseen", "slots"]
ADDING = "document.querySelector('button').onclick = () => out.append(`Added ${size.value} ${document.querySelector('#name').value}`)"

CHECKS = {
    "figure": (lambda app, it: app.figure("Total spent").shows(Decimal(it)), "1262.50", "262.50"),
    "detail": (lambda app, it: app.detail("Customer").shows(it), "Ada Byron", "Ada"),
    "detail in text": (lambda app, it: app.detail("Shipping").shows(Decimal(it)), "4", "40"),
    "cell": (lambda app, it: app.row("Tea towel").cell("Price").shows(Decimal(it)), "12.50", "1250"),
    "sign": (lambda app, it: app.row("Voucher").cell("Price").shows(Decimal(it)), "-5", "5"),
    "rows": (lambda app, it: app.region("Lines").rows().lists(it), ["teapot", "towel", "Voucher"], ["teapot", "towel"]),
    "region": (lambda app, it: app.region("Summary").lacks(it), "teapot", "Byron"),
    "absence": (lambda app, it: app.row(it).is_absent(), "Green teapot", "Blue teapot"),
    "form": (
        lambda app, it: app.fill({"Item name": "Cup", "Size": "Large"}).click("Add line").says(it),
        "Added Large Cup",
        "Added Small Cup",
    ),
}


def passes(check, app, value):
    try:
        check(app, value)
    except CheckFailure as failure:
        return str(failure)
    return True


@pytest.mark.parametrize(
    ("seed", "names"), [*enumerate([each] for each in NAMES), *((seed, NAMES[seed % 2 :]) for seed in range(8, 16))]
)
def test_verdicts_stand(show, seed, names):
    random = f"let state = {seed + 1}e6; const random = () => (state = (state * 48271) % 2147483647) / 2147483647;"
    calls = "".join(f"rewrites.{each}();" for each in names)
    app = show(f"{PAGE}<script>{random}{REWRITES}{calls}{ADDING}; document.title = 'Rewritten'</script>")
    assert app._trace.session.page.title() == "Rewritten"
    assert {name: passes(check, app, right) for name, (check, right, _) in CHECKS.items()} == dict.fromkeys(
        CHECKS, True
    )
    assert [name for name, (check, _, wrong) in CHECKS.items() if passes(check, app, wrong) is True] == []
