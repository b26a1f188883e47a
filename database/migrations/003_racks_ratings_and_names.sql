ALTER TABLE matches ADD COLUMN hidden_rack INTEGER /* 1 if racks get their gaps only when they are broken */;
ALTER TABLE matches ADD COLUMN chosen INTEGER /* 1 if the players of a ranked match chose each other */;

ALTER TABLE actions ADD COLUMN commitment TEXT /* to the server's secret, while a rack is closed up */;
ALTER TABLE actions ADD COLUMN secret TEXT /* revealed by the shot that breaks the rack */;
ALTER TABLE actions ADD COLUMN gaps TEXT /* the seed that follows from the secret and that shot's signature */;

ALTER TABLE notes ADD COLUMN withheld TEXT /* the server's signature, once a flag's words have been removed */;

ALTER TABLE ratings ADD COLUMN opponent_established INTEGER /* of a result: as the opponent was at the time */;
ALTER TABLE ratings ADD COLUMN reworked INTEGER /* 1 if the rating was worked out again from all the player's results.
  Such a row's correction may also be -2, for a match against a banned account, or -3 when that ban is lifted */;
DROP INDEX one_rating_a_match;
DROP INDEX refunds;
CREATE UNIQUE INDEX one_rating_a_match ON ratings (match_id, account, correction) WHERE correction >= 0;
CREATE INDEX ratings_of_account ON ratings (account, game, id);

ALTER TABLE ladder ADD COLUMN established_opponents INTEGER /* met in real matches, counted as far as a rank needs */;

ALTER TABLE accounts ADD COLUMN muted INTEGER;
ALTER TABLE accounts ADD COLUMN name_fixed INTEGER /* 1 if a moderator chose the name */;
ALTER TABLE accounts ADD COLUMN warning TEXT /* a moderator's, until the player has been sent it */;

CREATE TABLE former_names (  -- kept from other players for a while after a change of name
  account  TEXT NOT NULL REFERENCES accounts (id),
  name     TEXT NOT NULL,
  until_ms BIGINT NOT NULL,
  PRIMARY KEY (account, name)
);

ALTER TABLE server ADD COLUMN last_match INTEGER /* the highest id that a match has been given */;
ALTER TABLE server ADD COLUMN last_match_signed TEXT;
ALTER TABLE server ADD COLUMN erasure TEXT /* rows or log, while deleted words may still be there */;

CREATE TABLE losses (  -- each start from a backup, after which history may be missing
  time_ms         BIGINT NOT NULL,
  last_match      INTEGER NOT NULL,  -- in the backup
  next_match      INTEGER NOT NULL,  -- the ids between the two may have been used, and are never used again
  next_tournament INTEGER NOT NULL,
  signature       TEXT NOT NULL
);
