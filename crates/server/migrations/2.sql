-- The server fills in public_id and opening for the rows that are there already.

-- What the game knows an account by. It is random, so a restored backup cannot give it to someone else.
ALTER TABLE accounts ADD COLUMN public_id TEXT;
CREATE UNIQUE INDEX accounts_by_public_id ON accounts (public_id);
ALTER TABLE accounts ADD COLUMN recovery_hash BLOB;

-- These times have fractions, as a sign-in may follow a sign-out within the second.
ALTER TABLE tokens ADD COLUMN created REAL NOT NULL DEFAULT 0;
-- When the password was typed: for a game, in the browser that confirmed it.
ALTER TABLE tokens ADD COLUMN password_typed REAL NOT NULL DEFAULT 0;
ALTER TABLE tokens ADD COLUMN confirmed_by INTEGER REFERENCES tokens ON DELETE SET NULL;
CREATE INDEX tokens_by_browser ON tokens (confirmed_by);
UPDATE tokens SET created = expires - 30 * 86400, password_typed = expires - 30 * 86400 WHERE holder = 'browser';

-- The game's token inherits these two.
ALTER TABLE device_codes ADD COLUMN password_typed REAL NOT NULL DEFAULT 0;
ALTER TABLE device_codes ADD COLUMN confirmed_by INTEGER REFERENCES tokens ON DELETE SET NULL;
-- A collected code is kept, so that its page can still say that it worked.
ALTER TABLE device_codes ADD COLUMN collected INTEGER NOT NULL DEFAULT 0;
CREATE INDEX device_codes_by_browser ON device_codes (confirmed_by);

-- Not unique, as version 1 accepted wins that share it, and their points stay.
ALTER TABLE submissions ADD COLUMN opening TEXT NOT NULL DEFAULT '';
CREATE INDEX submissions_by_opening ON submissions (account, opening);
