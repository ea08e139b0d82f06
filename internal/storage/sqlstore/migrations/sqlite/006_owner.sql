-- +goose Up
ALTER TABLE players ADD COLUMN created INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN seen INTEGER NOT NULL DEFAULT 0; -- the start of that day
ALTER TABLE players ADD COLUMN name_key TEXT; -- what a search looks in; Go fills it where it is NULL
ALTER TABLE players ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN recovered INTEGER; -- when a recovery link was last used

-- Until now a visit left no trace, so anyone may have been here today. A player
-- came no later than their oldest result or table.
UPDATE players SET
    seen = unixepoch() / 86400 * 86400000,
    created = (SELECT min(at) FROM (
        SELECT unixepoch() * 1000 AS at
        UNION ALL SELECT min(ended) FROM results WHERE player = players.id AND ended > 0
        UNION ALL SELECT min(updated) FROM members JOIN tables ON number = table_number WHERE player = players.id));

CREATE INDEX players_by_created ON players (created, id, name_key);
CREATE INDEX players_by_seen ON players (seen);
CREATE INDEX players_without_key ON players (id) WHERE name_key IS NULL;

ALTER TABLE keys ADD COLUMN recovery INTEGER NOT NULL DEFAULT 0; -- 1 if the owner made it

ALTER TABLE tables ADD COLUMN set_id TEXT; -- the set that its options choose
CREATE INDEX tables_by_set ON tables (set_id) WHERE set_id IS NOT NULL;

CREATE INDEX results_by_day ON results (ended, table_id, round);
CREATE INDEX sets_by_change ON sets (changed, id);
