CREATE TABLE migrations (  -- who raised the schema to each version from 2 on, so that an older program can name it
  version INTEGER PRIMARY KEY,
  program TEXT NOT NULL,
  time_ms BIGINT NOT NULL
);

ALTER TABLE matches ADD COLUMN stroke_revision INTEGER /* absent for 1 */;

ALTER TABLE notes ADD COLUMN physics_revision INTEGER /* these three are of a revision note */;
ALTER TABLE notes ADD COLUMN rules_revision INTEGER;
ALTER TABLE notes ADD COLUMN stroke_revision INTEGER;
