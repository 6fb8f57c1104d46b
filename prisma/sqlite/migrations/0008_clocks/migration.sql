-- AlterTable
ALTER TABLE "Match" ADD COLUMN "wakeAt" BIGINT;

-- AlterTable
ALTER TABLE "Player" ADD COLUMN "lenderId" TEXT;
ALTER TABLE "Player" ADD COLUMN "offeredTo" TEXT;

-- AlterTable
ALTER TABLE "Letter" ADD COLUMN "prints" TEXT;

-- AlterTable
ALTER TABLE "Person" ADD COLUMN "holidayFrom" BIGINT;
ALTER TABLE "Person" ADD COLUMN "holidayTo" BIGINT;
ALTER TABLE "Person" ADD COLUMN "standInId" TEXT;

-- CreateTable
CREATE TABLE "Participant" (
    "matchId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "met" INTEGER NOT NULL DEFAULT 0,
    "missed" INTEGER NOT NULL DEFAULT 0,
    "notepad" TEXT NOT NULL DEFAULT '',

    PRIMARY KEY ("matchId", "personId"),
    CONSTRAINT "Participant_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Participant_personId_idx" ON "Participant"("personId");

-- CreateIndex
CREATE INDEX "Match_wakeAt_idx" ON "Match"("wakeAt");

-- CreateIndex
CREATE INDEX "Player_lenderId_idx" ON "Player"("lenderId");

-- CreateIndex
CREATE INDEX "Player_offeredTo_idx" ON "Player"("offeredTo");
