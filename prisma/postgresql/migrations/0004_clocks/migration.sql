-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "wakeAt" BIGINT;

-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "lenderId" TEXT,
ADD COLUMN     "offeredTo" TEXT;

-- AlterTable
ALTER TABLE "Letter" ADD COLUMN     "prints" TEXT;

-- AlterTable
ALTER TABLE "Person" ADD COLUMN     "holidayFrom" BIGINT,
ADD COLUMN     "holidayTo" BIGINT,
ADD COLUMN     "standInId" TEXT;

-- CreateTable
CREATE TABLE "Participant" (
    "matchId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "met" INTEGER NOT NULL DEFAULT 0,
    "missed" INTEGER NOT NULL DEFAULT 0,
    "notepad" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "Participant_pkey" PRIMARY KEY ("matchId","personId")
);

-- CreateIndex
CREATE INDEX "Participant_personId_idx" ON "Participant"("personId");

-- CreateIndex
CREATE INDEX "Match_wakeAt_idx" ON "Match"("wakeAt");

-- CreateIndex
CREATE INDEX "Player_lenderId_idx" ON "Player"("lenderId");

-- CreateIndex
CREATE INDEX "Player_offeredTo_idx" ON "Player"("offeredTo");

-- AddForeignKey
ALTER TABLE "Participant" ADD CONSTRAINT "Participant_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;
