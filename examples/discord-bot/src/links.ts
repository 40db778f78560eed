import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

export interface Link {
  campaignId: string;
  /** A GM key of that campaign. One that the bot made itself needs none. */
  key?: string;
}

/** Which campaign each Discord server plays, kept in a file that only its owner can read. */
export class Links {
  private readonly byGuild: Map<string, Link>;

  constructor(private readonly file: string) {
    this.byGuild = new Map(existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : []);
  }

  get(guildId: string): Link | undefined {
    return this.byGuild.get(guildId);
  }

  set(guildId: string, link: Link): void {
    this.byGuild.set(guildId, link);
    this.save();
  }

  delete(guildId: string): void {
    this.byGuild.delete(guildId);
    this.save();
  }

  private save(): void {
    // Renaming is atomic, so a crash cannot leave half a file.
    writeFileSync(`${this.file}.new`, JSON.stringify([...this.byGuild]), { mode: 0o600 });
    renameSync(`${this.file}.new`, this.file);
  }
}
