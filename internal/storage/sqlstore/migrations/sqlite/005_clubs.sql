-- +goose Up
-- Each run of a node, with its latest heartbeat. Time that none covers was downtime.
CREATE TABLE uptimes (
    run   TEXT PRIMARY KEY,
    since INTEGER NOT NULL,
    until INTEGER NOT NULL
) STRICT;

CREATE TABLE clubs (
    id      TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    code    TEXT NOT NULL UNIQUE,
    latest  TEXT NOT NULL, -- the id of its latest tournament, or empty
    playing INTEGER NOT NULL  -- 1 until that is over
) STRICT;
CREATE INDEX clubs_playing ON clubs (id) WHERE playing = 1;

-- A club's settings, people, tournaments and boards. A node reads only those that
-- have changed since the version that it has.
CREATE TABLE club_parts (
    id         TEXT PRIMARY KEY, -- a board's is its table's
    club       TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    version    INTEGER NOT NULL, -- the club's, when this was saved
    kind       TEXT NOT NULL,
    tournament TEXT NOT NULL, -- of a board, or else empty
    player     TEXT REFERENCES players,
    name       TEXT NOT NULL,
    data       TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX club_parts_by_version ON club_parts (club, tournament, version);
CREATE INDEX club_parts_by_player ON club_parts (player) WHERE player IS NOT NULL;
