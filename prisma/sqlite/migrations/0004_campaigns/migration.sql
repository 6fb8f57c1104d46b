-- CreateTable
CREATE TABLE "Campaign" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "revision" INTEGER NOT NULL,
    "details" TEXT NOT NULL
);
