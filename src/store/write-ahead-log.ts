// SQLite would wait for the disk on the event loop, at every commit and checkpoint. Here both waits are on other threads.
import { type FileHandle, open, realpath } from 'node:fs/promises';
import Database from 'libsql/promise';

const COMMITS_PER_CHECKPOINT = 100;
/** The second pass takes what came during the first, so that SQLite can start its log again. */
const CHECKPOINT = 'PRAGMA synchronous = FULL; PRAGMA wal_checkpoint(PASSIVE); PRAGMA wal_checkpoint(PASSIVE)';

function ignore(): void {}

export class WriteAheadLog {
  private file: FileHandle | undefined;
  private checkpointer: Database | undefined;
  private flushing: Promise<void> = Promise.resolve();
  /** A flush that has yet to begin, and so serves every commit made until then. */
  private coming: Promise<void> | undefined;
  private checkpointing: Promise<void> | undefined;
  private commits = 0;

  constructor(private readonly path: string) {}

  /** Resolves once what has been committed would survive a power cut. */
  flush(): Promise<void> {
    if (++this.commits % COMMITS_PER_CHECKPOINT === 0) this.checkpointing ??= this.checkpoint();
    this.coming ??= this.flushing.then(() => {
      this.coming = undefined;
      const flushed = this.sync();
      this.flushing = flushed.catch(ignore);
      return flushed;
    });
    return this.coming;
  }

  async idle(): Promise<void> {
    await Promise.allSettled([this.coming, this.flushing, this.checkpointing]);
  }

  async close(): Promise<void> {
    await this.idle();
    this.checkpointer?.close();
    await this.file?.close();
  }

  private async sync(): Promise<void> {
    // SQLite holds no lock on this file, so closing it releases none.
    this.file ??= await open(`${await realpath(this.path)}-wal`, 'r+');
    await this.file.datasync();
  }

  private async checkpoint(): Promise<void> {
    // If it fails, SQLite's own checkpoint follows, and reports the cause.
    await this.copyToDatabase().catch(ignore);
    this.checkpointing = undefined;
  }

  private async copyToDatabase(): Promise<void> {
    this.checkpointer ??= new Database(this.path, {});
    await this.checkpointer.exec(CHECKPOINT);
  }
}
