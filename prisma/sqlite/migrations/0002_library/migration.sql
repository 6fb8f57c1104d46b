-- CreateTable
CREATE TABLE "Item" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT,
    "game" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "addedBy" TEXT NOT NULL,
    "figures" TEXT NOT NULL,
    "gist" TEXT NOT NULL,
    "content" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Holding" (
    "matchId" TEXT NOT NULL,
    "itemId" TEXT NOT NULL,

    PRIMARY KEY ("matchId", "itemId"),
    CONSTRAINT "Holding_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Holding_itemId_fkey" FOREIGN KEY ("itemId") REFERENCES "Item" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Item_guildId_key_key" ON "Item"("guildId", "key");

-- CreateIndex
CREATE INDEX "Holding_itemId_idx" ON "Holding"("itemId");

-- CreateIndex
CREATE INDEX "Match_guildId_status_idx" ON "Match"("guildId", "status");
