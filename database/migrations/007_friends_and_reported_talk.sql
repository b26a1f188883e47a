CREATE TABLE friends (  -- one row is a request, and a row each way is a friendship
  account TEXT NOT NULL REFERENCES accounts (id),
  other   TEXT NOT NULL REFERENCES accounts (id),
  PRIMARY KEY (account, other)
);

CREATE TABLE reported_talk (  -- what the server had seen of a match's talk when a player made a report
  reporter TEXT NOT NULL,
  match_id INTEGER NOT NULL,
  account  TEXT NOT NULL,  -- who is reported
  talk     TEXT NOT NULL,  -- JSON: the lines of chat, and for how long the reported player spoke
  PRIMARY KEY (reporter, match_id)
);
