import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);

/** CI must have a browser; elsewhere its tests are skipped if none is installed. */
export const canBrowse = Boolean(executablePath || process.env.ARBITRE_CI);

/** A Chromium that can reach nothing but loopback, and ends with the test. */
export async function openBrowser() {
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  onTestFinished(() => browser.close());
  return browser;
}

export async function openPage(options = {}) {
  return (await openBrowser()).newPage(options);
}
