CREATE TABLE server (
  public_key TEXT NOT NULL  -- of server.key, which signs every match here
);

CREATE TABLE accounts (
  id         TEXT PRIMARY KEY,
  name       TEXT NOT NULL,
  bot        INTEGER NOT NULL,
  status     TEXT NOT NULL,  -- active, banned or anonymised
  created_ms BIGINT NOT NULL  -- Unix time, as are all times but elapsed_ms
);

CREATE TABLE account_keys (
  public_key TEXT PRIMARY KEY,
  account    TEXT NOT NULL REFERENCES accounts (id)
);
CREATE INDEX keys_of_account ON account_keys (account);

CREATE TABLE roles (  -- each grant and revocation: a key has a role if its last row for that role says so
  id         INTEGER PRIMARY KEY,
  public_key TEXT NOT NULL,
  role       TEXT NOT NULL,  -- referee or organiser
  granted    INTEGER NOT NULL,
  time_ms    BIGINT NOT NULL
);

CREATE TABLE audit (  -- every command of the operator's
  id      INTEGER PRIMARY KEY,
  time_ms BIGINT NOT NULL,
  command TEXT NOT NULL,
  done    INTEGER NOT NULL,
  outcome TEXT NOT NULL
);

CREATE TABLE blocks (
  account TEXT NOT NULL REFERENCES accounts (id),
  blocked TEXT NOT NULL REFERENCES accounts (id),
  PRIMARY KEY (account, blocked)
);

CREATE TABLE strikes (  -- ranked matches that a player aborted (weight 1) or left to the clock (weight 2)
  match_id INTEGER PRIMARY KEY REFERENCES matches (id),
  account  TEXT NOT NULL REFERENCES accounts (id),
  weight   INTEGER NOT NULL,
  time_ms  BIGINT NOT NULL
);

CREATE TABLE matches (  -- the header of each match, which never changes
  id               INTEGER PRIMARY KEY,
  format           INTEGER NOT NULL,
  started_ms       BIGINT NOT NULL,
  ranked           INTEGER NOT NULL,
  game             TEXT NOT NULL,
  physics_revision INTEGER NOT NULL,
  rules_revision   INTEGER NOT NULL,
  race_to          INTEGER NOT NULL,
  shot_clock_s     INTEGER NOT NULL,
  lag              INTEGER,  -- 1 if the players lag for the first break
  account_0        TEXT NOT NULL REFERENCES accounts (id),
  account_1        TEXT NOT NULL REFERENCES accounts (id),
  keys_0           TEXT NOT NULL,  -- JSON
  keys_1           TEXT NOT NULL,  -- JSON
  input_0          TEXT,           -- vr, desktop or bot
  input_1          TEXT,
  server_key       TEXT NOT NULL,
  table_values     TEXT NOT NULL,  -- JSON, in SI units
  table_style      TEXT            -- JSON: the name, colours and markings
);
CREATE INDEX match_search ON matches (id, game, started_ms, account_0, account_1);
CREATE INDEX matches_of_seat_0 ON matches (account_0, id, ranked);
CREATE INDEX matches_of_seat_1 ON matches (account_1, id, ranked);

CREATE TABLE actions (
  match_id    INTEGER NOT NULL REFERENCES matches (id),
  seq         INTEGER NOT NULL,
  kind        TEXT NOT NULL,
  seat        INTEGER,
  direction   INTEGER,  -- millionths of a degree
  speed       INTEGER,  -- micrometres a second
  side        INTEGER,  -- millionths of the radius
  vertical    INTEGER,  -- millionths of the radius
  elevation   INTEGER,  -- millionths of a degree
  squirt      INTEGER,  -- millionths of a degree
  hash        TEXT NOT NULL,  -- of the state after the action
  ball        TEXT,
  call_ball   TEXT,
  call_pocket INTEGER,
  safety      INTEGER,
  trace       TEXT,  -- the digest of the stroke's trace
  x_um        INTEGER,
  y_um        INTEGER,
  choice      TEXT,
  seed        TEXT,
  decision    TEXT,
  grounds     TEXT,
  state       TEXT,  -- JSON: the state that a referee restored
  elapsed_ms  BIGINT NOT NULL,
  foul        INTEGER NOT NULL,
  keeps_turn  INTEGER NOT NULL,
  frame       TEXT NOT NULL,
  points      INTEGER NOT NULL,
  penalty     INTEGER NOT NULL,
  spotted     TEXT NOT NULL,  -- JSON
  reason      TEXT NOT NULL,
  moved       TEXT NOT NULL,  -- JSON: the new place of each ball that moved, in micrometres
  rules       TEXT NOT NULL,  -- JSON: the rules state after the action
  signature   TEXT NOT NULL,
  digest      TEXT NOT NULL,
  PRIMARY KEY (match_id, seq)
);

CREATE TABLE traces (  -- the strokes behind shots, as their players uploaded them
  match_id INTEGER NOT NULL REFERENCES matches (id),
  seq      INTEGER NOT NULL,
  packed   BLOB NOT NULL,
  PRIMARY KEY (match_id, seq)
);

CREATE TABLE notes (  -- desyncs, outages, players' flags and referees' rulings
  match_id       INTEGER NOT NULL REFERENCES matches (id),
  number         INTEGER NOT NULL,
  kind           TEXT NOT NULL,
  seq            INTEGER NOT NULL,
  time_ms        BIGINT NOT NULL,
  seat           INTEGER,
  reported_hash  TEXT,
  reported       TEXT,  -- JSON: the client's state
  expected       TEXT,  -- JSON: the server's state
  flag_reason    TEXT,
  decision       TEXT,
  shot           INTEGER,
  winner         INTEGER,
  ruling_reason  TEXT,
  follows        INTEGER,
  referee        TEXT,
  player_signed  TEXT,
  referee_signed TEXT,
  digest         TEXT NOT NULL,
  PRIMARY KEY (match_id, number)
);
CREATE INDEX disputes ON notes (kind, match_id, number);

CREATE TABLE seals (  -- replaced in each transaction that adds to a match
  match_id       INTEGER PRIMARY KEY REFERENCES matches (id),
  status         TEXT NOT NULL,
  actions        INTEGER NOT NULL,
  notes          INTEGER NOT NULL,
  time_ms        BIGINT NOT NULL,
  header_digest  TEXT NOT NULL,
  actions_digest TEXT NOT NULL,
  notes_digest   TEXT NOT NULL,
  signature      TEXT NOT NULL,
  position       TEXT NOT NULL  -- JSON: the balls after the last action, whose hash covers them. For a quick restart
);
CREATE INDEX live_matches ON seals (match_id) WHERE status = 'live';

CREATE TABLE ratings (  -- a Glicko-2 ledger: a player's rating is the last row for that account and game
  id                INTEGER PRIMARY KEY,
  match_id          INTEGER NOT NULL REFERENCES matches (id),
  account           TEXT NOT NULL REFERENCES accounts (id),
  game              TEXT NOT NULL,
  correction        INTEGER NOT NULL,  -- 0 for the result, -1 for a refund, else the count of flags and rulings so far
  time_ms           BIGINT NOT NULL,
  rating_before     DOUBLE PRECISION NOT NULL,
  deviation_before  DOUBLE PRECISION NOT NULL,
  volatility_before DOUBLE PRECISION NOT NULL,
  rating            DOUBLE PRECISION NOT NULL,
  deviation         DOUBLE PRECISION NOT NULL,
  volatility        DOUBLE PRECISION NOT NULL
);
CREATE UNIQUE INDEX one_rating_a_match ON ratings (match_id, account, correction);
CREATE INDEX refunds ON ratings (match_id) WHERE correction = -1;

CREATE TABLE ladder (  -- each player's last row in the ledger, for each game
  game      TEXT NOT NULL,
  account   TEXT NOT NULL REFERENCES accounts (id),
  rating_id INTEGER NOT NULL REFERENCES ratings (id),
  matches   INTEGER NOT NULL,
  PRIMARY KEY (game, account)
);
CREATE INDEX ladders_of_account ON ladder (account);

CREATE TABLE tournaments (
  id               INTEGER PRIMARY KEY,
  name             TEXT NOT NULL,
  game             TEXT NOT NULL,
  format           TEXT NOT NULL,
  races            TEXT NOT NULL,  -- JSON, by round
  final_race       INTEGER,
  rounds           INTEGER,
  shot_clock_s     INTEGER NOT NULL,
  grace_s          INTEGER NOT NULL,
  sign_up          INTEGER NOT NULL,
  lag              INTEGER NOT NULL,
  starts_ms        BIGINT,
  table_values     TEXT,  -- JSON, as in matches
  table_style      TEXT,
  organiser        TEXT NOT NULL,
  status           TEXT NOT NULL,
  since_ms         BIGINT NOT NULL,
  physics_revision INTEGER NOT NULL,
  rules_revision   INTEGER NOT NULL,
  players          INTEGER NOT NULL
);

CREATE TABLE entrants (
  tournament INTEGER NOT NULL,
  number     INTEGER NOT NULL,  -- from the start on, the seed less one
  account    TEXT NOT NULL REFERENCES accounts (id),
  rating     DOUBLE PRECISION NOT NULL,
  checked_in INTEGER NOT NULL,
  withdrawn  INTEGER NOT NULL,
  PRIMARY KEY (tournament, number)
);

CREATE TABLE fixtures (  -- the places in each draw
  tournament  INTEGER NOT NULL,
  number      INTEGER NOT NULL,
  section     TEXT NOT NULL,
  round       INTEGER NOT NULL,
  race_to     INTEGER NOT NULL,
  entrants    TEXT NOT NULL,  -- JSON, as are score and absent: one value for each side
  state       TEXT NOT NULL,
  winner      INTEGER,
  match_id    INTEGER REFERENCES matches (id),
  score       TEXT NOT NULL,
  walkover_ms BIGINT,
  absent      TEXT NOT NULL,
  paused      INTEGER NOT NULL,
  disputed    INTEGER NOT NULL,
  PRIMARY KEY (tournament, number)
);
