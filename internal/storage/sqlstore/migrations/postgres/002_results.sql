-- Migration 3 is in Go, and fills these from the rounds already stored.

-- +goose Up
-- What one round meant for one person. It outlasts its table.
CREATE TABLE results (
    player   text   NOT NULL REFERENCES players ON DELETE CASCADE,
    table_id text   NOT NULL,
    round    bigint NOT NULL,
    ended    bigint NOT NULL,
    result   text   NOT NULL, -- JSON; the other columns repeat parts of it
    PRIMARY KEY (player, table_id, round)
);
CREATE INDEX results_by_time ON results (player, ended, table_id, round);

-- When each entry was stored, and who made a join.
ALTER TABLE moves ADD COLUMN stored bigint;
ALTER TABLE moves ADD COLUMN player text;

-- A player who leaves a table keeps a row, so that their rounds there can be found.
ALTER TABLE members ADD COLUMN present bigint NOT NULL DEFAULT 1;
DROP INDEX members_by_player;
CREATE INDEX members_by_player ON members (player, present);

-- A node from before headers had a format may still be running. It would end rounds
-- with no results and write headers back without their new fields, so it may write none.
-- +goose StatementBegin
CREATE FUNCTION refuse_old_header() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'a newer version of Parlor has upgraded this database; restart this node with it';
END $$;
-- +goose StatementEnd
CREATE TRIGGER headers_have_a_format BEFORE INSERT OR UPDATE OF header ON tables
    FOR EACH ROW WHEN (NEW.header NOT LIKE '{"format":%') EXECUTE FUNCTION refuse_old_header();
