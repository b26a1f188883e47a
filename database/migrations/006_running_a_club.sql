ALTER TABLE matches ADD COLUMN unrated INTEGER /* 1 if it is ranked, but its tournament moves no rating */;

-- In these three tables, a column that is NULL has its default.
ALTER TABLE tournaments ADD COLUMN group_count INTEGER;
ALTER TABLE tournaments ADD COLUMN legs INTEGER;
ALTER TABLE tournaments ADD COLUMN knockout_of INTEGER;
ALTER TABLE tournaments ADD COLUMN third_place INTEGER;
ALTER TABLE tournaments ADD COLUMN season TEXT /* JSON, of a league */;
ALTER TABLE tournaments ADD COLUMN round_options TEXT /* JSON */;
ALTER TABLE tournaments ADD COLUMN rated INTEGER;
ALTER TABLE tournaments ADD COLUMN handicaps_in_points INTEGER;
ALTER TABLE tournaments ADD COLUMN seeding TEXT;
ALTER TABLE tournaments ADD COLUMN capacity INTEGER;
ALTER TABLE tournaments ADD COLUMN repeat_days INTEGER;
ALTER TABLE tournaments ADD COLUMN time_zone TEXT;
ALTER TABLE tournaments ADD COLUMN co_organisers TEXT /* JSON */;
ALTER TABLE tournaments ADD COLUMN held TEXT /* JSON: the rounds that are held */;
ALTER TABLE tournaments ADD COLUMN started_ms BIGINT;
ALTER TABLE tournaments ADD COLUMN next_id INTEGER /* its next edition or season */;
ALTER TABLE tournaments ADD COLUMN link_version INTEGER;
ALTER TABLE tournaments ADD COLUMN steps INTEGER;

-- The rows that are numbered from the tournament's `players` on are its waiting list.
ALTER TABLE entrants ADD COLUMN seed INTEGER /* given by hand */;
ALTER TABLE entrants ADD COLUMN group_number INTEGER;
ALTER TABLE entrants ADD COLUMN team TEXT;
ALTER TABLE entrants ADD COLUMN handicap INTEGER;
ALTER TABLE entrants ADD COLUMN line INTEGER /* a late entrant's place in an elimination */;
ALTER TABLE entrants ADD COLUMN keeps_place INTEGER;
ALTER TABLE entrants ADD COLUMN replaces TEXT /* the account for which this one is a substitute */;

ALTER TABLE fixtures ADD COLUMN group_number INTEGER;
ALTER TABLE fixtures ADD COLUMN return_leg INTEGER;
ALTER TABLE fixtures ADD COLUMN third_place INTEGER;
ALTER TABLE fixtures ADD COLUMN held INTEGER;
ALTER TABLE fixtures ADD COLUMN decided_by TEXT;
ALTER TABLE fixtures ADD COLUMN appointment TEXT /* JSON, in a league */;
CREATE INDEX fixtures_by_match ON fixtures (match_id);

CREATE TABLE results_set_aside (  -- those that have left a draw, and whose matches are void
  tournament INTEGER NOT NULL,
  number     INTEGER NOT NULL,
  match_id   INTEGER REFERENCES matches (id),
  annulled   INTEGER NOT NULL,
  fixture    TEXT NOT NULL,  -- JSON
  PRIMARY KEY (tournament, number)
);
CREATE INDEX results_set_aside_by_match ON results_set_aside (match_id);

CREATE TABLE tournament_steps (  -- each tournament's audit trail
  tournament   INTEGER NOT NULL,
  number       INTEGER NOT NULL,
  time_ms      BIGINT NOT NULL,
  what         TEXT NOT NULL,
  by_key       TEXT,  -- NULL for the server itself
  players      TEXT,  -- JSON: accounts, with no names
  player_count INTEGER,
  detail       TEXT,
  words        TEXT,
  at_ms        BIGINT,
  voided       INTEGER,
  restored     INTEGER,
  undone       INTEGER,
  PRIMARY KEY (tournament, number)
);

CREATE TABLE undo_records (  -- of the latest steps that have not been undone
  tournament INTEGER NOT NULL,
  step       INTEGER NOT NULL,
  record     TEXT NOT NULL,  -- JSON
  PRIMARY KEY (tournament, step)
);
