CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE categories (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    slug TEXT NOT NULL UNIQUE
);

CREATE TABLE payment_methods (
    name TEXT PRIMARY KEY
);

CREATE TABLE vendors (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    supplies TEXT NOT NULL DEFAULT '',
    terms TEXT NOT NULL DEFAULT ''
);

-- AUTOINCREMENT, so that a deleted expense's reference is not handed out again.
CREATE TABLE expenses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reference TEXT GENERATED ALWAYS AS (printf('EX-%04d', id)),
    date TEXT NOT NULL,
    vendor_id INTEGER NOT NULL REFERENCES vendors (id),
    description TEXT NOT NULL,
    category_id INTEGER NOT NULL REFERENCES categories (id),
    amount_cents INTEGER NOT NULL,
    payment_method TEXT NOT NULL REFERENCES payment_methods (name),
    notes TEXT NOT NULL DEFAULT ''
);

CREATE INDEX expenses_by_date ON expenses (date);

CREATE TABLE budgets (
    category_id INTEGER PRIMARY KEY REFERENCES categories (id),
    monthly_cents INTEGER NOT NULL
);

CREATE TABLE monthly_totals (
    month TEXT PRIMARY KEY,
    total_cents INTEGER NOT NULL,
    expense_count INTEGER NOT NULL
);

CREATE VIEW expense_rows AS
SELECT e.*, substr(e.date, 1, 7) AS month, v.name AS vendor, c.name AS category, c.slug AS category_slug
FROM expenses e
JOIN vendors v ON v.id = e.vendor_id
JOIN categories c ON c.id = e.category_id;
