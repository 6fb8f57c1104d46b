-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "liveChannelId" TEXT,
    "game" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "createdAt" BIGINT NOT NULL,
    "pausedAt" BIGINT,
    "endedAt" BIGINT,
    "thinking" BOOLEAN NOT NULL DEFAULT false,
    "format" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "details" TEXT NOT NULL,

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Player" (
    "matchId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "dueAt" BIGINT,
    "remindAt" BIGINT,
    "details" TEXT NOT NULL,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("matchId","seat")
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

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("matchId","number")
);

-- CreateTable
CREATE TABLE "Note" (
    "id" SERIAL NOT NULL,
    "matchId" TEXT NOT NULL,
    "talkId" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "userId" TEXT NOT NULL DEFAULT '',
    "text" TEXT NOT NULL,

    CONSTRAINT "Note_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Letter" (
    "id" SERIAL NOT NULL,
    "matchId" TEXT NOT NULL,
    "lane" TEXT NOT NULL,
    "contents" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" BIGINT NOT NULL DEFAULT 0,
    "holder" INTEGER,
    "triedAt" BIGINT,

    CONSTRAINT "Letter_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Person" (
    "userId" TEXT NOT NULL,
    "dms" TEXT NOT NULL DEFAULT 'unasked',
    "language" TEXT NOT NULL DEFAULT 'en',
    "zone" TEXT,
    "quietFrom" INTEGER,
    "quietTo" INTEGER,
    "talk" TEXT,

    CONSTRAINT "Person_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Item" (
    "id" TEXT NOT NULL,
    "guildId" TEXT,
    "game" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "addedBy" TEXT NOT NULL,
    "figures" TEXT NOT NULL,
    "gist" TEXT NOT NULL,
    "content" TEXT NOT NULL,

    CONSTRAINT "Item_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Holding" (
    "matchId" TEXT NOT NULL,
    "itemId" TEXT NOT NULL,

    CONSTRAINT "Holding_pkey" PRIMARY KEY ("matchId","itemId")
);

-- CreateTable
CREATE TABLE "Result" (
    "matchId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "endedAt" BIGINT NOT NULL,
    "rounds" INTEGER NOT NULL,
    "placings" TEXT NOT NULL,

    CONSTRAINT "Result_pkey" PRIMARY KEY ("matchId")
);

-- CreateTable
CREATE TABLE "Campaign" (
    "guildId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "details" TEXT NOT NULL,

    CONSTRAINT "Campaign_pkey" PRIMARY KEY ("guildId")
);

-- CreateTable
CREATE TABLE "Departure" (
    "guildId" TEXT NOT NULL,
    "at" BIGINT NOT NULL,

    CONSTRAINT "Departure_pkey" PRIMARY KEY ("guildId")
);

-- CreateTable
CREATE TABLE "Memo" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Memo_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE UNIQUE INDEX "Match_liveChannelId_key" ON "Match"("liveChannelId");

-- CreateIndex
CREATE INDEX "Match_thinking_idx" ON "Match"("thinking");

-- CreateIndex
CREATE INDEX "Match_channelId_createdAt_idx" ON "Match"("channelId", "createdAt");

-- CreateIndex
CREATE INDEX "Match_guildId_status_idx" ON "Match"("guildId", "status");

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
CREATE INDEX "Note_userId_idx" ON "Note"("userId");

-- CreateIndex
CREATE INDEX "Letter_lane_idx" ON "Letter"("lane");

-- CreateIndex
CREATE INDEX "Letter_matchId_idx" ON "Letter"("matchId");

-- CreateIndex
CREATE UNIQUE INDEX "Item_guildId_key_key" ON "Item"("guildId", "key");

-- CreateIndex
CREATE INDEX "Holding_itemId_idx" ON "Holding"("itemId");

-- CreateIndex
CREATE INDEX "Result_guildId_game_endedAt_idx" ON "Result"("guildId", "game", "endedAt");

-- AddForeignKey
ALTER TABLE "Player" ADD CONSTRAINT "Player_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Note" ADD CONSTRAINT "Note_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Letter" ADD CONSTRAINT "Letter_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Holding" ADD CONSTRAINT "Holding_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Holding" ADD CONSTRAINT "Holding_itemId_fkey" FOREIGN KEY ("itemId") REFERENCES "Item"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Result" ADD CONSTRAINT "Result_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;
