-- +goose Up
-- Until now a visit left no trace, so anyone may have been here today. The defaults
-- also date the players whom a node of the version before still adds.
ALTER TABLE players
    ADD COLUMN created bigint NOT NULL DEFAULT floor(extract(epoch FROM now())) * 1000,
    ADD COLUMN seen bigint NOT NULL DEFAULT floor(extract(epoch FROM now()) / 86400) * 86400000, -- the start of that day
    ADD COLUMN name_key text, -- what a search looks in; Go fills it where it is NULL
    ADD COLUMN name_locked bigint NOT NULL DEFAULT 0,
    ADD COLUMN recovered bigint; -- when a recovery link was last used

-- A player came no later than their oldest result or table.
UPDATE players SET created = least(created,
    (SELECT min(ended) FROM results WHERE player = players.id AND ended > 0),
    (SELECT min(updated) FROM members JOIN tables ON number = table_number WHERE player = players.id));

CREATE INDEX players_by_created ON players (created, id, name_key);
CREATE INDEX players_by_seen ON players (seen);
CREATE INDEX players_without_key ON players (id) WHERE name_key IS NULL;

ALTER TABLE keys ADD COLUMN recovery bigint NOT NULL DEFAULT 0; -- 1 if the owner made it

ALTER TABLE tables ADD COLUMN set_id text; -- the set that its options choose
CREATE INDEX tables_by_set ON tables (set_id) WHERE set_id IS NOT NULL;

CREATE INDEX results_by_day ON results (ended, table_id, round);
CREATE INDEX sets_by_change ON sets (changed, id);
