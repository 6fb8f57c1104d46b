-- CreateTable
CREATE TABLE "Result" (
    "matchId" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "endedAt" BIGINT NOT NULL,
    "rounds" INTEGER NOT NULL,
    "placings" TEXT NOT NULL,
    CONSTRAINT "Result_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Match" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "liveChannelId" TEXT,
    "game" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "createdAt" BIGINT NOT NULL,
    "pausedAt" BIGINT,
    "thinking" BOOLEAN NOT NULL DEFAULT false,
    "format" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "details" TEXT NOT NULL
);
INSERT INTO "new_Match" ("channelId", "createdAt", "details", "format", "game", "guildId", "id", "liveChannelId", "pausedAt", "revision", "state", "status") SELECT "channelId", "createdAt", "details", "format", "game", "guildId", "id", "liveChannelId", "pausedAt", "revision", "state", "status" FROM "Match";
DROP TABLE "Match";
ALTER TABLE "new_Match" RENAME TO "Match";
CREATE UNIQUE INDEX "Match_liveChannelId_key" ON "Match"("liveChannelId");
CREATE INDEX "Match_thinking_idx" ON "Match"("thinking");
CREATE INDEX "Match_channelId_createdAt_idx" ON "Match"("channelId", "createdAt");
CREATE INDEX "Match_guildId_status_idx" ON "Match"("guildId", "status");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Result_guildId_game_endedAt_idx" ON "Result"("guildId", "game", "endedAt");
