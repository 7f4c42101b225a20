-- Times are Unix seconds. Ids are never used twice, so a late check cannot credit someone else.

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    created INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE TABLE tokens (
    id INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    holder TEXT NOT NULL CHECK (holder IN ('game', 'browser')),
    expires INTEGER
) STRICT;
CREATE INDEX tokens_by_account ON tokens (account);

CREATE TABLE device_codes (
    hash BLOB NOT NULL PRIMARY KEY,
    user_code TEXT NOT NULL UNIQUE,
    expires INTEGER NOT NULL,
    -- Who confirmed it.
    account INTEGER REFERENCES accounts ON DELETE CASCADE,
    denied INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE submissions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    moves_hash BLOB NOT NULL,
    engine TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('queued', 'accepted', 'refused', 'unchecked')),
    -- How many of its moves have passed the check.
    checked INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0,
    reason TEXT,
    received INTEGER NOT NULL DEFAULT (unixepoch()),
    record TEXT NOT NULL
) STRICT;
CREATE INDEX submissions_by_moves ON submissions (account, moves_hash);
CREATE UNIQUE INDEX moves_count_once ON submissions (account, moves_hash) WHERE status IN ('queued', 'accepted');
CREATE INDEX queue ON submissions (account, id) WHERE status = 'queued';
CREATE INDEX unchecked ON submissions (engine) WHERE status = 'unchecked';

-- A player's line on a board, which is a variant or 'all'.
CREATE TABLE standings (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    board TEXT NOT NULL,
    points INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    -- The submission that made this total. It breaks ties.
    last_win INTEGER NOT NULL,
    batch INTEGER AS (last_win - last_win % 1024),
    best_level TEXT NOT NULL,
    best_moves INTEGER NOT NULL,
    best_variant TEXT NOT NULL,
    PRIMARY KEY (account, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX ranking ON standings (board, points DESC, last_win);

-- Two levels of counts, so that finding a rank or a page need not step over every player above it.
-- The players with each total:
CREATE TABLE tallies (
    board TEXT NOT NULL,
    points INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, points DESC)
) STRICT, WITHOUT ROWID;

-- And of those, the ones in each batch:
CREATE TABLE ties (
    board TEXT NOT NULL,
    points INTEGER NOT NULL,
    batch INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, points, batch)
) STRICT, WITHOUT ROWID;

-- SQLite has no procedures, so the triggers share their work by inserting into this view.
CREATE VIEW recount (board, points, batch, change) AS SELECT NULL, NULL, NULL, NULL;

CREATE TRIGGER apply_recount INSTEAD OF INSERT ON recount BEGIN
    INSERT INTO tallies VALUES (new.board, new.points, new.change)
        ON CONFLICT DO UPDATE SET players = players + new.change;
    INSERT INTO ties VALUES (new.board, new.points, new.batch, new.change)
        ON CONFLICT DO UPDATE SET players = players + new.change;
    DELETE FROM tallies WHERE (board, points, players) = (new.board, new.points, 0);
    DELETE FROM ties WHERE (board, points, batch, players) = (new.board, new.points, new.batch, 0);
END;

CREATE TRIGGER count_new AFTER INSERT ON standings BEGIN
    INSERT INTO recount VALUES (new.board, new.points, new.batch, 1);
END;

CREATE TRIGGER count_changed AFTER UPDATE ON standings BEGIN
    INSERT INTO recount VALUES (new.board, new.points, new.batch, 1), (old.board, old.points, old.batch, -1);
END;

CREATE TRIGGER count_gone AFTER DELETE ON standings BEGIN
    INSERT INTO recount VALUES (old.board, old.points, old.batch, -1);
END;
