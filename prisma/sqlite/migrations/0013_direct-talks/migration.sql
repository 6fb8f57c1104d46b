-- CreateIndex
CREATE INDEX "Match_talksByDm_idx" ON "Match"("talksByDm");
