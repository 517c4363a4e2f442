-- A database as the first release left it, with a match of each game in progress. Never edit it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO "kysely_migration" VALUES('001-rooms','2026-12-25T11:32:50.931Z');
CREATE TABLE "kysely_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO "kysely_migration_lock" VALUES('migration_lock',0);
CREATE TABLE matches (
    id text primary key,
    room text not null references rooms (code) on delete cascade,
    round integer not null,
    rules integer not null,
    seed bigint not null,
    host_wins integer not null,
    guest_wins integer not null,
    unique (room, round)
  );
INSERT INTO "matches" VALUES('1dbavh-sebs6j','VH2345',1,1,787586210,0,0);
INSERT INTO "matches" VALUES('ggmghi-158nb8c','VH2345',2,1,1351530410,1,0);
INSERT INTO "matches" VALUES('11i98ev-59zyu1','NV2345',1,1,1811698552,0,0);
CREATE TABLE moves (
    match_id text not null references matches (id) on delete cascade,
    number integer not null,
    seat integer not null,
    text text not null,
    id text not null,
    played_at bigint not null,
    primary key (match_id, number)
  );
INSERT INTO "moves" VALUES('1dbavh-sebs6j',1,0,'A1','m0',1767225600000);
INSERT INTO "moves" VALUES('1dbavh-sebs6j',2,1,'B1','m1',1767225600000);
INSERT INTO "moves" VALUES('1dbavh-sebs6j',3,0,'A2','m2',1767225600000);
INSERT INTO "moves" VALUES('1dbavh-sebs6j',4,1,'B2','m3',1767225600000);
INSERT INTO "moves" VALUES('1dbavh-sebs6j',5,0,'A3','m4',1767225600000);
INSERT INTO "moves" VALUES('ggmghi-158nb8c',1,0,'A1','m0',1767225600000);
INSERT INTO "moves" VALUES('ggmghi-158nb8c',2,1,'B1','m1',1767225600000);
INSERT INTO "moves" VALUES('11i98ev-59zyu1',1,0,'A0h C0h E0h','m0',1767225600000);
INSERT INTO "moves" VALUES('11i98ev-59zyu1',2,1,'A9v D9v F7v','m1',1767225600000);
INSERT INTO "moves" VALUES('11i98ev-59zyu1',3,0,'A9','m2',1767225600000);
INSERT INTO "moves" VALUES('11i98ev-59zyu1',4,1,'J0','m3',1767225600000);
CREATE TABLE players (
    room text not null references rooms (code) on delete cascade,
    place integer not null,
    token_hash text not null,
    name text not null,
    seen_at bigint not null,
    seen_on text,
    wants_round integer not null,
    primary key (room, place),
    unique (token_hash, room)
  );
INSERT INTO "players" VALUES('VH2345',0,'fjUPjs_wOUmzCceOCpd6N6NsDtmdk31_Ow1b3DY1MzE','João',1767225600000,NULL,2);
INSERT INTO "players" VALUES('VH2345',1,'4EsKALU0GVK03rIAL7jk98gc9CP530ja54PXZGhrR6w','',1767225600000,NULL,2);
INSERT INTO "players" VALUES('NV2345',0,'4EsKALU0GVK03rIAL7jk98gc9CP530ja54PXZGhrR6w','',1767225600000,'zEHL-7VIYy0lKeBkAAAB',1);
INSERT INTO "players" VALUES('NV2345',1,'fjUPjs_wOUmzCceOCpd6N6NsDtmdk31_Ow1b3DY1MzE','',1767225600000,'FyOmWe_4IhVf4aGNAAAA',1);
CREATE TABLE rooms (
    code text primary key,
    game text not null,
    setup text not null
  );
INSERT INTO "rooms" VALUES('VH2345','tictactoe','{"width":3,"height":3,"line":3}');
INSERT INTO "rooms" VALUES('NV2345','battleship','{"mode":"duel","fleet":"small","touching":true,"extraShot":false}');
COMMIT;
