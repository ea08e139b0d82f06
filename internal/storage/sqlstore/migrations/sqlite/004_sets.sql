-- +goose Up
-- Pairs of words and photos that a player made to play with.
CREATE TABLE sets (
    id      TEXT    PRIMARY KEY,
    maker   TEXT    NOT NULL REFERENCES players ON DELETE CASCADE,
    version INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    outline TEXT    NOT NULL, -- JSON
    content TEXT    NOT NULL  -- JSON; the other columns repeat parts of it
) STRICT;
CREATE INDEX sets_by_maker ON sets (maker);

-- A photo is of no set until one that shows it is saved.
CREATE TABLE photos (
    id          TEXT    PRIMARY KEY,
    maker       TEXT    NOT NULL REFERENCES players ON DELETE CASCADE,
    set_id      TEXT    REFERENCES sets ON DELETE CASCADE,
    set_version INTEGER, -- the latest that shows it
    added       INTEGER NOT NULL,
    bytes       INTEGER NOT NULL,
    file        BLOB    NOT NULL
) STRICT;
CREATE INDEX photos_by_maker ON photos (maker);
CREATE INDEX photos_by_set ON photos (set_id, added);
