CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE users (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    email TEXT NOT NULL UNIQUE COLLATE NOCASE,
    role TEXT NOT NULL CHECK (role IN ('member', 'staff', 'admin')),
    zone TEXT NOT NULL,
    clock INTEGER NOT NULL CHECK (clock IN (12, 24)),
    active INTEGER NOT NULL,
    password_hash TEXT NOT NULL,
    balance INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE tutors (
    id TEXT PRIMARY KEY REFERENCES users,
    language TEXT NOT NULL,
    colour TEXT NOT NULL,
    services TEXT NOT NULL,
    break_minutes INTEGER NOT NULL,
    daily_limit INTEGER NOT NULL,
    bio TEXT NOT NULL
);
CREATE TABLE services (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    minutes INTEGER NOT NULL CHECK (minutes > 0),
    credits INTEGER NOT NULL,
    once_per_tutor INTEGER NOT NULL,
    blurb TEXT NOT NULL
);
CREATE TABLE hours (
    id INTEGER PRIMARY KEY,
    tutor TEXT NOT NULL REFERENCES tutors,
    weekday INTEGER NOT NULL CHECK (weekday BETWEEN 0 AND 6),
    opens TEXT NOT NULL,
    closes TEXT NOT NULL CHECK (closes > opens)
);
CREATE TABLE time_off (
    id INTEGER PRIMARY KEY,
    tutor TEXT NOT NULL REFERENCES tutors,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL CHECK (last_day >= first_day),
    reason TEXT NOT NULL
);
CREATE TABLE closures (day TEXT PRIMARY KEY, reason TEXT NOT NULL);
CREATE TABLE bookings (
    id INTEGER PRIMARY KEY,
    member TEXT NOT NULL REFERENCES users,
    tutor TEXT NOT NULL REFERENCES tutors,
    service TEXT NOT NULL REFERENCES services,
    starts_at TEXT NOT NULL,
    ends_at TEXT NOT NULL CHECK (ends_at > starts_at),
    status TEXT NOT NULL CHECK (status IN ('booked', 'attended', 'no_show', 'cancelled', 'late_cancelled')),
    credits INTEGER NOT NULL,
    booked_at TEXT NOT NULL,
    cancelled_at TEXT NOT NULL DEFAULT '',
    moves INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,
    note TEXT NOT NULL DEFAULT ''
);
CREATE VIEW held AS SELECT * FROM bookings WHERE status NOT IN ('cancelled', 'late_cancelled');
CREATE TABLE credit_entries (
    id INTEGER PRIMARY KEY,
    member TEXT NOT NULL REFERENCES users,
    at TEXT NOT NULL,
    amount INTEGER NOT NULL,
    reason TEXT NOT NULL
);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    recipient TEXT NOT NULL REFERENCES users,
    booking INTEGER NOT NULL REFERENCES bookings,
    queued_at TEXT NOT NULL,
    subject TEXT NOT NULL,
    body TEXT NOT NULL
);
