-- +goose Up
-- The days on which a server ran, which are those that --keep-days counts.
CREATE TABLE open_days (
    day INTEGER PRIMARY KEY -- since 1970, in UTC
) STRICT;
