-- AlterTable
ALTER TABLE "Match" ADD COLUMN "endedAt" BIGINT;

-- AlterTable
ALTER TABLE "Letter" ADD COLUMN "holder" INTEGER;
ALTER TABLE "Letter" ADD COLUMN "triedAt" BIGINT;

-- CreateTable
CREATE TABLE "Departure" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "at" BIGINT NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Note" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "matchId" TEXT NOT NULL,
    "talkId" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "userId" TEXT NOT NULL DEFAULT '',
    "text" TEXT NOT NULL,
    CONSTRAINT "Note_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Note" ("id", "matchId", "seat", "talkId", "text") SELECT "id", "matchId", "seat", "talkId", "text" FROM "Note";
DROP TABLE "Note";
ALTER TABLE "new_Note" RENAME TO "Note";
CREATE INDEX "Note_matchId_talkId_idx" ON "Note"("matchId", "talkId");
CREATE INDEX "Note_userId_idx" ON "Note"("userId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- Fill the new columns from what is known.
UPDATE "Note" SET "userId" = coalesce((SELECT "userId" FROM "Player" WHERE "matchId" = "Note"."matchId" AND "seat" = "Note"."seat"), '');
UPDATE "Match" SET "endedAt" = unixepoch() * 1000 WHERE "status" = 'finished';
