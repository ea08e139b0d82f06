-- +goose Up
-- A pupil is often known only by their name in a club, so the owner's search looks there too.
ALTER TABLE club_parts ADD COLUMN name_key TEXT; -- as that of players
CREATE INDEX club_members_by_key ON club_parts (name_key, player) WHERE kind = 'member';
