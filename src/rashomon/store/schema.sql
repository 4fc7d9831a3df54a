CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- A fork under an edited scenario adds a row, so earlier events keep their own wording.
CREATE TABLE scenarios (from_step INTEGER PRIMARY KEY, resolved TEXT NOT NULL, files TEXT NOT NULL);

-- body: [actor, place, data, audiences, changes, timers, salience]. texts: {field: salted hash}.
-- chain is set on the last event of each step, and hashes the story so far without its free text.
CREATE TABLE events (
    seq INTEGER PRIMARY KEY, step INTEGER NOT NULL, time INTEGER NOT NULL, type TEXT NOT NULL,
    body TEXT NOT NULL, texts TEXT, chain BLOB
);
CREATE INDEX events_by_step ON events (step) WHERE chain IS NOT NULL;

-- Erasing blanks the salt with the text, so the hash that stays in the log cannot be guessed at.
CREATE TABLE texts (hash TEXT NOT NULL, step INTEGER NOT NULL, salt TEXT, text TEXT);
CREATE INDEX texts_by_hash ON texts (hash);

-- prompt and reply are hashes in texts.
CREATE TABLE requests (key TEXT PRIMARY KEY, step INTEGER NOT NULL, prompt TEXT NOT NULL, reply TEXT, finish TEXT);

CREATE TABLE calls (
    key TEXT NOT NULL, step INTEGER NOT NULL, purpose TEXT NOT NULL, character TEXT, model TEXT NOT NULL,
    prompt_tokens INTEGER NOT NULL, completion_tokens INTEGER NOT NULL, cached_tokens INTEGER NOT NULL,
    cost REAL, answered INTEGER NOT NULL
);

-- A cache: zlib-compressed JSON, safe to delete. Snapshots share their older memories as pages.
CREATE TABLE pages (name TEXT PRIMARY KEY, step INTEGER NOT NULL, entries BLOB NOT NULL);
CREATE TABLE snapshots (step INTEGER PRIMARY KEY, layout TEXT NOT NULL, state BLOB NOT NULL);
