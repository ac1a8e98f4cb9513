"""A task of four small requirements, for dialogues."""

TASK = '''request = """
Put a sign "Alpha" on the page. It is for the morning shift. Then add a sign "Bravo". A sign "Charlie" goes last.

Also show the sign that is in my note, beside "Alpha". Tips must still be kept.
"""
opening = "The jar needs signs."
'''
REQUIREMENTS = {
    "alpha": "quote = 'a sign \"Alpha\"'",
    "bravo": "quote = 'add a sign \"Bravo\"'",
    "charlie": "quote = 'A sign \"Charlie\" goes last'",
    "noted": 'quote = "the sign that is in my note"\nattachment = "note.txt"\npart = "all of it"',
    "tips": 'kind = "keep"\nquote = "Tips must still be kept."',
}
CHECKS = """
def alpha(app, facts, draw): app.open("/").mentions("Alpha")
def bravo(app, facts, draw): app.open("/").mentions("Bravo")
def charlie(app, facts, draw): app.open("/").mentions("Charlie")
def noted(app, facts, draw): app.open("/").mentions("Zulu")
def tips(app, facts, draw): app.open("/").rows().has_count(2)
"""
REFERENCE = """--- a/server.py
+++ b/server.py
@@ -22 +22 @@
-    return f"<h1>Tip jar</h1><ul>{rows}</ul>{form}"
+    return f"<h1>Tip jar</h1><p>Alpha Bravo Charlie Zulu</p><ul>{rows}</ul>{form}"
"""


def add_signs(suite):
    folder = suite / "apps/jar/tasks/signs"
    tables = [
        f'[[requirements]]\nid = "{name}"\ntext = "The sign {name}."\n{rest}\ncomplaint = "Where is {name}?"\n'
        for name, rest in REQUIREMENTS.items()
    ]
    files = {"task.toml": TASK + "".join(tables), "checks.py": CHECKS, "solutions/reference.patch": REFERENCE}
    for name, text in (files | {"attachments/note.txt": "Zulu\n"}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def put_up(sign):
    return f"sed -i 's|</h1>|</h1><p>{sign}</p>|' server.py"
