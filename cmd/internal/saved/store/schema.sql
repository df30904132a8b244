-- Format 1 of a saved season. Dates are year-month-day, and null means unknown.

CREATE TABLE season (
  year INTEGER NOT NULL,
  game TEXT NOT NULL,
  tactics TEXT NOT NULL,
  -- As text, since it may not fit a signed integer.
  seed TEXT NOT NULL,
  -- The optional rules that are on, with spaces between.
  rules TEXT NOT NULL,
  drafted INTEGER NOT NULL,
  -- Whether a single league's top two meet for the title.
  final INTEGER NOT NULL,
  -- Why there is no postseason, for a drafted league whose schedule is short of a season; otherwise empty.
  unfinished TEXT NOT NULL,
  credits TEXT NOT NULL,
  -- Goes up with every change, so that a command can tell that another has been here.
  revision INTEGER NOT NULL
) STRICT;

-- The card set, as gzipped JSON.
CREATE TABLE cards (gzip BLOB NOT NULL) STRICT;

CREATE TABLE teams (
  team TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  league TEXT NOT NULL,
  division TEXT NOT NULL,
  managed INTEGER NOT NULL,
  real_w INTEGER,
  real_l INTEGER
) STRICT;

CREATE TABLE players (
  team TEXT NOT NULL REFERENCES teams,
  player_id TEXT NOT NULL,
  name TEXT NOT NULL,
  -- The days before and after which he is not with this club.
  first_date TEXT,
  last_date TEXT,
  -- On a drafted team, minors or scrub for a man who is not one of its 25.
  reserve TEXT,
  throws TEXT NOT NULL,
  hits INTEGER NOT NULL,
  pitches INTEGER NOT NULL,
  short_relief INTEGER NOT NULL,
  -- His limits for the regular season.
  limit_ab_vs_left INTEGER,
  limit_ab_vs_right INTEGER,
  barred_vs_left INTEGER NOT NULL,
  barred_vs_right INTEGER NOT NULL,
  limit_starts INTEGER,
  limit_games INTEGER,
  PRIMARY KEY (team, player_id)
) STRICT;

-- A game of the postseason has a round, and has a row only once it is played.
CREATE TABLE games (
  game_number INTEGER PRIMARY KEY,
  round TEXT,
  scheduled_date TEXT NOT NULL,
  night INTEGER NOT NULL,
  away TEXT NOT NULL REFERENCES teams,
  home TEXT NOT NULL REFERENCES teams,
  date TEXT NOT NULL,
  played_by TEXT CHECK (played_by IN ('sim', 'managed', 'typed', 'real')),
  -- The revision that saved its result.
  revision INTEGER,
  innings INTEGER,
  away_r INTEGER,
  away_pitcher TEXT,
  away_line TEXT,
  away_left_on INTEGER,
  home_r INTEGER,
  home_pitcher TEXT,
  home_line TEXT,
  home_left_on INTEGER
) STRICT;

CREATE TABLE batting (
  game_number INTEGER NOT NULL REFERENCES games,
  team TEXT NOT NULL,
  line INTEGER NOT NULL,
  player_id TEXT NOT NULL,
  name TEXT NOT NULL,
  place INTEGER NOT NULL,
  positions TEXT,
  role TEXT,
  g INTEGER, gs INTEGER, pa INTEGER, ab INTEGER, r INTEGER, h INTEGER, doubles INTEGER, triples INTEGER, hr INTEGER, rbi INTEGER,
  bb INTEGER, ibb INTEGER, hbp INTEGER, so INTEGER, sh INTEGER, sf INTEGER, gidp INTEGER, xi INTEGER, sb INTEGER, cs INTEGER, e INTEGER,
  ab_vs_left INTEGER, innings_caught INTEGER,
  PRIMARY KEY (game_number, team, line)
) STRICT, WITHOUT ROWID;

CREATE TABLE pitching (
  game_number INTEGER NOT NULL REFERENCES games,
  team TEXT NOT NULL,
  line INTEGER NOT NULL,
  player_id TEXT NOT NULL,
  name TEXT NOT NULL,
  place INTEGER NOT NULL,
  positions TEXT,
  role TEXT,
  g INTEGER, gs INTEGER, cg INTEGER, bf INTEGER, outs INTEGER, h INTEGER, hr INTEGER, bb INTEGER, ibb INTEGER, hbp INTEGER, so INTEGER,
  r INTEGER, er INTEGER, w INTEGER, l INTEGER, sv INTEGER, wp INTEGER, bk INTEGER, e INTEGER,
  PRIMARY KEY (game_number, team, line)
) STRICT, WITHOUT ROWID;

CREATE TABLE injuries (
  game_number INTEGER NOT NULL REFERENCES games,
  team TEXT NOT NULL,
  player_id TEXT NOT NULL,
  back_on TEXT NOT NULL
) STRICT;

-- The changes that the computer made to a drafted team's active roster before a game.
CREATE TABLE moves (
  game_number INTEGER NOT NULL REFERENCES games,
  team TEXT NOT NULL,
  player_id TEXT NOT NULL,
  active INTEGER NOT NULL
) STRICT;

-- The games that people have begun to manage, each as JSON: its lineups, choices and dice.
CREATE TABLE managed (
  game_number INTEGER PRIMARY KEY,
  log TEXT NOT NULL
) STRICT;

CREATE TABLE real_batting (
  team TEXT NOT NULL,
  player_id TEXT NOT NULL,
  g INTEGER, gs INTEGER, pa INTEGER, ab INTEGER, r INTEGER, h INTEGER, doubles INTEGER, triples INTEGER, hr INTEGER, rbi INTEGER,
  bb INTEGER, ibb INTEGER, hbp INTEGER, so INTEGER, sh INTEGER, sf INTEGER, gidp INTEGER, xi INTEGER, sb INTEGER, cs INTEGER, e INTEGER,
  ab_vs_left INTEGER, innings_caught INTEGER
) STRICT;

CREATE TABLE real_pitching (
  team TEXT NOT NULL,
  player_id TEXT NOT NULL,
  g INTEGER, gs INTEGER, cg INTEGER, bf INTEGER, outs INTEGER, h INTEGER, hr INTEGER, bb INTEGER, ibb INTEGER, hbp INTEGER, so INTEGER,
  r INTEGER, er INTEGER, w INTEGER, l INTEGER, sv INTEGER, wp INTEGER, bk INTEGER, e INTEGER
) STRICT;
