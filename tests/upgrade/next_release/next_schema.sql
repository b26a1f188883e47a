ALTER TABLE matches ADD COLUMN venue TEXT;
ALTER TABLE actions ADD COLUMN venue TEXT;
ALTER TABLE notes ADD COLUMN venue TEXT;
ALTER TABLE seals ADD COLUMN venue TEXT;

-- Enough work that a kill can land in the middle of it.
CREATE TABLE shot_index (match_id INTEGER NOT NULL, seq INTEGER NOT NULL, digest TEXT NOT NULL);
INSERT INTO shot_index SELECT match_id, seq, digest FROM actions WHERE kind = 'shoot';
CREATE INDEX shots_by_digest ON shot_index (digest);
