-- CreateTable
CREATE TABLE "Reading" (
    "clubId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "at" BIGINT NOT NULL,
    "rule" TEXT NOT NULL,

    PRIMARY KEY ("clubId", "game", "key", "personId")
);

-- CreateIndex
CREATE INDEX "Reading_personId_idx" ON "Reading"("personId");
