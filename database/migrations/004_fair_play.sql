CREATE TABLE examinations (  -- the ranked matches between people whose shots have been examined
  match_id INTEGER PRIMARY KEY,
  fault    TEXT  -- why that gave no evidence, if the match is damaged
);

CREATE TABLE cases (  -- for referees: each account that has evidence or reports
  account    TEXT PRIMARY KEY,
  items      INTEGER NOT NULL,  -- its rows in evidence and in reports are numbered together, from 1 to this
  dismissed  INTEGER NOT NULL,  -- a referee has dismissed the items up to this one
  unassessed INTEGER NOT NULL,  -- 1 if its evidence has changed since the server last assessed it
  flagged_ms BIGINT,            -- when its shots were found suspect; a dismissal clears it
  grounds    TEXT               -- the kinds of evidence that were against it then
);
CREATE INDEX unassessed_cases ON cases (account) WHERE unassessed = 1;

CREATE TABLE evidence (  -- one player's shots in one match
  account  TEXT NOT NULL,
  match_id INTEGER NOT NULL,
  item     INTEGER NOT NULL,
  shots    TEXT NOT NULL,  -- JSON
  PRIMARY KEY (account, match_id)
);

CREATE TABLE reports (  -- what players have said of their opponents, for referees alone
  reporter TEXT NOT NULL,
  match_id INTEGER NOT NULL,
  account  TEXT NOT NULL,  -- who is reported
  item     INTEGER NOT NULL,
  time_ms  BIGINT NOT NULL,
  reason   TEXT NOT NULL,
  PRIMARY KEY (reporter, match_id)
);
CREATE INDEX reports_on_account ON reports (account, item);

CREATE TABLE dismissals (
  id      INTEGER PRIMARY KEY,
  account TEXT NOT NULL,
  items   INTEGER NOT NULL,  -- how many the referee had seen
  referee TEXT NOT NULL,
  time_ms BIGINT NOT NULL,
  reason  TEXT NOT NULL
);
CREATE INDEX dismissals_of_account ON dismissals (account, id);
