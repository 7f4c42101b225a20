-- Until when a server has a queued win to itself.
ALTER TABLE submissions ADD COLUMN claimed_until INTEGER NOT NULL DEFAULT 0;

-- What the rate limits have counted. The hash is of a limit's name and of whom it limits.
CREATE TABLE attempts (
    hash BLOB NOT NULL PRIMARY KEY,
    ends INTEGER NOT NULL,
    used INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
