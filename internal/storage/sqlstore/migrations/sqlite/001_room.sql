-- A released migration never changes: add the next one, here and in ../postgres.
-- Times are milliseconds since 1970 UTC.

-- +goose Up
CREATE TABLE players (
    id     TEXT PRIMARY KEY,
    name   TEXT NOT NULL,
    avatar TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The hashes of players' tokens and, with an expiry, of their transfer secrets.
CREATE TABLE keys (
    hash    TEXT PRIMARY KEY,
    player  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    expires INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX keys_by_player ON keys (player);

-- What a player keeps between rounds of a game.
CREATE TABLE kept (
    player  TEXT    NOT NULL REFERENCES players ON DELETE CASCADE,
    game    TEXT    NOT NULL,
    version INTEGER NOT NULL,
    data    TEXT, -- JSON, the game's own
    PRIMARY KEY (player, game)
) STRICT;

-- An id is random. Other rows refer to the number, which rises, so that the
-- moves of the tables now in play lie on a few pages however much is stored.
CREATE TABLE tables (
    number  INTEGER PRIMARY KEY,
    id      TEXT    NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    round   INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    code    TEXT,            -- while a seat is open
    due     INTEGER,         -- while a bot is to move or a clock runs
    header  TEXT    NOT NULL -- JSON; the columns from id to code repeat parts of it
) STRICT;
CREATE UNIQUE INDEX tables_by_code ON tables (code) WHERE code IS NOT NULL;
CREATE INDEX tables_by_due ON tables (due, id) WHERE due IS NOT NULL;

-- The host and the seated players of each table, as its header lists them.
CREATE TABLE members (
    table_number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player       TEXT    NOT NULL,
    PRIMARY KEY (table_number, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

CREATE TABLE rounds (
    table_number INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    round        INTEGER NOT NULL,
    deal         TEXT    NOT NULL, -- JSON: the record, less its moves and result
    result       TEXT,             -- JSON, once the round is over
    PRIMARY KEY (table_number, round)
) STRICT;

-- The entries of records. They are only ever added, and the key settles races.
CREATE TABLE moves (
    table_number INTEGER NOT NULL,
    round        INTEGER NOT NULL,
    ply          INTEGER NOT NULL,
    kind         TEXT    NOT NULL,
    seat         INTEGER NOT NULL,
    move         TEXT    NOT NULL,
    at_ms        INTEGER NOT NULL, -- on the round's clock
    bot          TEXT    NOT NULL,
    considered   INTEGER NOT NULL,
    PRIMARY KEY (table_number, round, ply),
    FOREIGN KEY (table_number, round) REFERENCES rounds ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
