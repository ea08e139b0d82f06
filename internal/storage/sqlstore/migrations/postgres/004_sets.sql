-- +goose Up
-- Pairs of words and photos that a player made to play with.
CREATE TABLE sets (
    id      text   PRIMARY KEY,
    maker   text   NOT NULL REFERENCES players ON DELETE CASCADE,
    version bigint NOT NULL,
    changed bigint NOT NULL,
    outline text   NOT NULL, -- JSON
    content text   NOT NULL  -- JSON; the other columns repeat parts of it
);
CREATE INDEX sets_by_maker ON sets (maker);

-- A photo is of no set until one that shows it is saved.
CREATE TABLE photos (
    id          text   PRIMARY KEY,
    maker       text   NOT NULL REFERENCES players ON DELETE CASCADE,
    set_id      text   REFERENCES sets ON DELETE CASCADE,
    set_version bigint, -- the latest that shows it
    added       bigint NOT NULL,
    bytes       bigint NOT NULL,
    file        bytea  NOT NULL
);
CREATE INDEX photos_by_maker ON photos (maker);
CREATE INDEX photos_by_set ON photos (set_id, added);
