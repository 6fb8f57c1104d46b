-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "liveChannelId" TEXT,
    "game" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "createdAt" BIGINT NOT NULL,
    "pausedAt" BIGINT,
    "format" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "details" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Player" (
    "matchId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "dueAt" BIGINT,
    "remindAt" BIGINT,
    "details" TEXT NOT NULL,

    PRIMARY KEY ("matchId", "seat"),
    CONSTRAINT "Player_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Entry" (
    "matchId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "key" TEXT,
    "interactionId" TEXT,
    "seat" INTEGER,
    "by" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "dice" TEXT NOT NULL,
    "events" TEXT NOT NULL,
    "undone" BOOLEAN NOT NULL,

    PRIMARY KEY ("matchId", "number"),
    CONSTRAINT "Entry_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Note" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "matchId" TEXT NOT NULL,
    "talkId" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    CONSTRAINT "Note_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Letter" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "matchId" TEXT NOT NULL,
    "lane" TEXT NOT NULL,
    "contents" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" BIGINT NOT NULL DEFAULT 0,
    CONSTRAINT "Letter_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Person" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "dms" TEXT NOT NULL DEFAULT 'unasked',
    "language" TEXT NOT NULL DEFAULT 'en',
    "zone" TEXT,
    "quietFrom" INTEGER,
    "quietTo" INTEGER,
    "talk" TEXT
);

-- CreateTable
CREATE TABLE "Memo" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Match_liveChannelId_key" ON "Match"("liveChannelId");

-- CreateIndex
CREATE INDEX "Match_channelId_createdAt_idx" ON "Match"("channelId", "createdAt");

-- CreateIndex
CREATE INDEX "Player_userId_idx" ON "Player"("userId");

-- CreateIndex
CREATE INDEX "Player_dueAt_idx" ON "Player"("dueAt");

-- CreateIndex
CREATE INDEX "Player_remindAt_idx" ON "Player"("remindAt");

-- CreateIndex
CREATE UNIQUE INDEX "Entry_key_key" ON "Entry"("key");

-- CreateIndex
CREATE INDEX "Note_matchId_talkId_idx" ON "Note"("matchId", "talkId");

-- CreateIndex
CREATE INDEX "Letter_lane_idx" ON "Letter"("lane");

-- CreateIndex
CREATE INDEX "Letter_matchId_idx" ON "Letter"("matchId");
