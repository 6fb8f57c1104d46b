#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packageFile } from '../engine/package.ts';
import { Complaint, environment, readSettings } from './settings.ts';

const { version, description } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
const program = new Command('arbitre').description(description).version(version);

// Each command loads only what it needs.
program
  .command('start')
  .description('join Discord, or with no DISCORD_TOKEN open the local table')
  .action(async () => (await import('./start.ts')).start(readSettings(environment())));

program
  .command('check')
  .description('read a map or a force as the bot would')
  .argument('<file>')
  .option('--picture <file>', 'a Domination map’s index picture')
  .option('--preview <png>', 'write its picture to this file')
  .option('--json', 'answer in JSON')
  .action(async (file, options) => (await import('./check.ts')).check(file, options));

await program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Complaint ? error.message : error);
  process.exit(1);
});
