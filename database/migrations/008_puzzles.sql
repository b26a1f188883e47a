CREATE TABLE puzzles (
  id       INTEGER PRIMARY KEY,
  state    TEXT NOT NULL,   -- reserve (hidden until it gets a day), open, or retired (today's rules cannot solve it)
  day      INTEGER UNIQUE,  -- whose puzzle it is, counted from 1 January 1970 in UTC; it is hidden until then
  game     TEXT NOT NULL,
  aim      TEXT NOT NULL,
  match_id INTEGER,         -- NULL if the server's own bots played the position
  mined_ms BIGINT NOT NULL,
  puzzle   TEXT NOT NULL,   -- JSON
  solution TEXT NOT NULL    -- JSON
);
CREATE INDEX puzzles_by_state ON puzzles (state, id, day, game, aim);
CREATE INDEX puzzles_by_time ON puzzles (mined_ms);

CREATE TABLE mined_matches (  -- the ranked matches that have been searched for puzzles
  match_id INTEGER PRIMARY KEY
);

CREATE TABLE puzzle_tries (
  puzzle     INTEGER NOT NULL,
  account    TEXT NOT NULL,
  number     INTEGER NOT NULL,  -- from 1 for the leaderboard; 0 is the shot that first solved it in practice
  started_ms BIGINT NOT NULL,
  position   TEXT,              -- JSON: as it was dealt for this try
  shot       TEXT,              -- JSON; NULL if none came in time
  shot_ms    BIGINT,
  solved     INTEGER NOT NULL,
  margin     INTEGER NOT NULL,
  PRIMARY KEY (puzzle, account, number)
);
CREATE INDEX puzzle_tries_of_account ON puzzle_tries (account, solved, puzzle, number);
CREATE INDEX puzzle_solvers ON puzzle_tries (puzzle, number, margin DESC, shot_ms, account) WHERE solved = 1;
