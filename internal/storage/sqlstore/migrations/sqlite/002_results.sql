-- Migration 3 is in Go, and fills these from the rounds already stored.

-- +goose Up
-- What one round meant for one person. It outlasts its table.
CREATE TABLE results (
    player   TEXT    NOT NULL REFERENCES players ON DELETE CASCADE,
    table_id TEXT    NOT NULL,
    round    INTEGER NOT NULL,
    ended    INTEGER NOT NULL,
    result   TEXT    NOT NULL, -- JSON; the other columns repeat parts of it
    PRIMARY KEY (player, table_id, round)
) STRICT;
CREATE INDEX results_by_time ON results (player, ended, table_id, round);

-- When each entry was stored, and who made a join.
ALTER TABLE moves ADD COLUMN stored INTEGER;
ALTER TABLE moves ADD COLUMN player TEXT;

-- A player who leaves a table keeps a row, so that their rounds there can be found.
ALTER TABLE members ADD COLUMN present INTEGER NOT NULL DEFAULT 1;
DROP INDEX members_by_player;
CREATE INDEX members_by_player ON members (player, present);
