// All that the layout editor's page knows.
import type { Refusal } from '../../../engine/game.ts';
import { type Landscaper, type Layout, LayoutDraft } from '../../../games/layout-kit.ts';
import type { Caption } from '../../../picture/board.ts';
import { type Language, type Translated, translated } from '../../../text/language.ts';
import type { Say } from '../../../text/phrasebook.ts';
import { EDITOR_PATHS, type EditorStart, type SaveAnswer } from '../../editor-protocol.ts';
import type { DeskListener } from '../desk.ts';
import { Preferences } from '../preferences.ts';
import type { StageDesk } from '../stage/stage-desk.ts';
import { keep, recall } from '../storage.ts';
import { type Phrase, phrases } from '../words.ts';
import { type EditorPhrase, editorPhrases } from './words.ts';

/** What this browser keeps until it is saved. */
interface Unsaved {
  readonly name: string;
  readonly layout: Layout;
}

interface Outcome {
  readonly text: Translated;
  readonly isRefusal: boolean;
  /** What was sent. It is shown until that changes. */
  readonly of: string;
}

function inBoth(phrase: EditorPhrase): Translated {
  return translated((language) => editorPhrases.in(language)(phrase));
}

export class EditorDesk implements StageDesk {
  readonly preferences = new Preferences(() => this.changed());
  readonly draft: LayoutDraft;
  name: string;
  isBusy = false;
  private said: Caption | undefined;
  private own: EditorStart['own'];
  private answered: Outcome | undefined;
  /** As it was opened, or last saved. */
  private saved: string;
  private readonly listeners = new Set<DeskListener>();

  constructor(
    { scenario }: Landscaper,
    readonly start: EditorStart,
  ) {
    this.own = start.own;
    this.name = start.own?.name ?? '';
    this.draft = new LayoutDraft(scenario, start.layout);
    this.saved = this.work;
    const unsaved = recall<Unsaved>(this.key);
    if (!unsaved) return;
    this.name = unsaved.name;
    this.draft.change(unsaved.layout);
    this.said = { text: this.editorWords('recalled') };
  }

  get language(): Language {
    return this.preferences.language(this.start.language);
  }

  get words(): Say<Phrase> {
    return phrases.in(this.language);
  }

  get editorWords(): Say<EditorPhrase> {
    return editorPhrases.in(this.language);
  }

  get isDark(): boolean {
    return this.preferences.isDark;
  }

  /** A phone's panel may be scrolled away from the list of flaws, so one is shown over the board: the selection's first. */
  get caption(): Caption | undefined {
    const { flaws, selected, tool } = this.draft;
    const own = flaws.find(({ part }) => part && part.list === selected?.list && part.index === selected.index);
    const flaw = tool ? undefined : (own ?? flaws[0]);
    return this.said ?? (flaw && { text: this.explain(flaw), isRefusal: true });
  }

  /** Saving would replace the person's own layout, and not add another. */
  get isRevision(): boolean {
    return this.own?.name === this.name.trim();
  }

  get outcome(): Outcome | undefined {
    return this.answered?.of === this.work ? this.answered : undefined;
  }

  get file(): string {
    return this.draft.file(this.name.trim() || this.editorWords('untitled'), this.language);
  }

  explain(flaw: Refusal): string {
    return `${this.draft.words(this.language).flaw(flaw)} (${flaw.rule})`;
  }

  listen(listener: DeskListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  changed(): void {
    const unsaved: Unsaved = { name: this.name, layout: this.draft.layout };
    keep(this.key, this.work === this.saved ? undefined : unsaved);
    for (const listener of this.listeners) listener.onChange();
  }

  say(caption: Caption | undefined): void {
    if (caption === this.said) return;
    this.said = caption;
    this.changed();
  }

  async save(): Promise<void> {
    const of = this.work;
    this.isBusy = true;
    this.changed();
    const answer = await this.send();
    this.isBusy = false;
    if (answer.kind === 'saved') {
      this.own = answer;
      this.saved = of;
      this.answered = { of, isRefusal: false, text: inBoth(answer.isChosen ? 'saved-and-chosen' : 'saved') };
    } else this.answered = { of, isRefusal: true, text: answer.text };
    this.changed();
  }

  private get key(): string {
    return `layout.${this.start.source}`;
  }

  private get work(): string {
    return JSON.stringify([this.name, this.draft.layout]);
  }

  private async send(): Promise<SaveAnswer> {
    const query = new URLSearchParams(this.own && { replaces: this.own.id });
    try {
      const response = await fetch(`${location.pathname}/${EDITOR_PATHS.save}?${query}`, {
        method: 'POST',
        body: this.file,
      });
      return response.status === 404 ? { kind: 'declined', text: inBoth('lapsed') } : await response.json();
    } catch {
      return { kind: 'declined', text: inBoth('unreachable') };
    }
  }
}
