-- What ../4.sql makes, and explains.

CREATE TABLE tables (
    id TEXT NOT NULL PRIMARY KEY,
    revision BIGINT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    code_until BIGINT NOT NULL,
    maker BYTEA NOT NULL,
    is_over BIGINT NOT NULL,
    kept_until BIGINT NOT NULL,
    think_at BIGINT,
    timeout_at BIGINT,
    servers TEXT,
    state TEXT NOT NULL
);
CREATE INDEX tables_to_think ON tables (think_at) WHERE think_at IS NOT NULL;
CREATE INDEX tables_to_time_out ON tables (timeout_at) WHERE timeout_at IS NOT NULL;
CREATE INDEX tables_by_servers ON tables (servers) WHERE servers IS NOT NULL;

CREATE TABLE table_accounts (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    account TEXT NOT NULL,
    is_listed BIGINT NOT NULL,
    PRIMARY KEY (table_id, account)
);
CREATE INDEX table_accounts_by_account ON table_accounts (account);

CREATE TABLE table_servers (
    id TEXT NOT NULL PRIMARY KEY,
    alive_until BIGINT NOT NULL
);
