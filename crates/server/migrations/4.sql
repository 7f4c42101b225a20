-- Online tables. Times are milliseconds since 1970. All but `state` and `maker` repeat what it holds, for look-up.
CREATE TABLE tables (
    id TEXT NOT NULL PRIMARY KEY,
    -- Grows with every write, so that a write from an older state can be refused.
    revision INTEGER NOT NULL,
    code TEXT NOT NULL UNIQUE,
    code_until INTEGER NOT NULL,
    -- A hash of the address whose computer time it uses.
    maker BLOB NOT NULL,
    is_over INTEGER NOT NULL,
    kept_until INTEGER NOT NULL,
    -- When a computer is to move, or a person's time runs out. A server claims the work by putting it off.
    think_at INTEGER,
    timeout_at INTEGER,
    -- The ids of the servers that its people are connected to, with spaces between them.
    servers TEXT,
    -- The stored form of crates/referee.
    state TEXT NOT NULL
) STRICT;
CREATE INDEX tables_to_think ON tables (think_at) WHERE think_at IS NOT NULL;
CREATE INDEX tables_to_time_out ON tables (timeout_at) WHERE timeout_at IS NOT NULL;
CREATE INDEX tables_by_servers ON tables (servers) WHERE servers IS NOT NULL;

-- The seats that are tied to accounts, by their public ids.
CREATE TABLE table_accounts (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    account TEXT NOT NULL,
    is_listed INTEGER NOT NULL,
    PRIMARY KEY (table_id, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX table_accounts_by_account ON table_accounts (account);

-- The running servers. Each start has a new id.
CREATE TABLE table_servers (
    id TEXT NOT NULL PRIMARY KEY,
    alive_until INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
