-- +goose Up
-- Each run of a node, with its latest heartbeat. Time that none covers was downtime.
CREATE TABLE uptimes (
    run   text PRIMARY KEY,
    since bigint NOT NULL,
    until bigint NOT NULL
);

CREATE TABLE clubs (
    id      text PRIMARY KEY,
    version bigint NOT NULL,
    code    text NOT NULL UNIQUE,
    latest  text NOT NULL, -- the id of its latest tournament, or empty
    playing bigint NOT NULL  -- 1 until that is over
);
CREATE INDEX clubs_playing ON clubs (id) WHERE playing = 1;

-- A club's settings, people, tournaments and boards. A node reads only those that
-- have changed since the version that it has.
CREATE TABLE club_parts (
    id         text PRIMARY KEY, -- a board's is its table's
    club       text NOT NULL REFERENCES clubs ON DELETE CASCADE,
    version    bigint NOT NULL, -- the club's, when this was saved
    kind       text NOT NULL,
    tournament text NOT NULL, -- of a board, or else empty
    player     text REFERENCES players,
    name       text NOT NULL,
    data       text NOT NULL -- JSON
);
CREATE INDEX club_parts_by_version ON club_parts (club, tournament, version);
CREATE INDEX club_parts_by_player ON club_parts (player) WHERE player IS NOT NULL;
