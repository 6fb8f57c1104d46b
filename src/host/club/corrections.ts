// An owner's corrections to a force, in the library or in a campaign.
import { must } from '../../engine/lists.ts';
import { checkItem } from '../../files/item.ts';
import type { Remark } from '../../files/remarks.ts';
import type { Fields, ForceEditor } from '../../games/editor.ts';
import type { Effect, SpecialRule } from '../../games/effects.ts';
import { moduleOf } from '../../games/index.ts';
import { explainedRule, type HeldRule, ownersRule, readRules, rulesIn, unreadRule } from '../../games/special-rules.ts';
import type { Listing } from '../../store/library.ts';
import type { Language } from '../../text/language.ts';
import { decline } from '../declined.ts';
import type { Host } from '../host.ts';
import type { Actor } from '../match/queries.ts';
import { lapseDisputes } from './disputes.ts';
import { requireOwner } from './library.ts';
import { remember } from './readings.ts';
import { keyOf } from './rule-key.ts';

/** Stores a corrected force where it came from. */
export type Keeper = (content: unknown, doubts: readonly Remark[]) => Promise<void>;

/** One person's work on one force, as it stood when it was loaded. */
export class Corrector {
  private readonly editor: ForceEditor;

  constructor(
    private readonly host: Host,
    private readonly clubId: string,
    private readonly actor: Actor,
    private readonly item: Pick<Listing, 'game' | 'name' | 'content'>,
    private readonly doubts: readonly Remark[],
    private readonly keep: Keeper,
  ) {
    this.editor = must(moduleOf(item.game).editor, 'editor');
  }

  /** Its doubts stay until its owner says that it is right, as one form may settle only some. */
  async correct(unit: number, part: number, fields: Fields, language: Language): Promise<void> {
    const { editor, item } = this;
    const known = new Set(rulesIn(editor, item.content).map(({ rule }) => keyOf(rule)));
    const corrected = editor.correct(item.content, unit, part, fields, language);
    const content = readRules(editor, corrected, (rule) => !known.has(keyOf(rule)));
    const isGone = editor.units(content, 'en').length < editor.units(item.content, 'en').length;
    await this.rebuild(content, isGone ? unit : undefined);
  }

  /** The doubts about a unit that has gone go with it. */
  rebuild(content: unknown, gone?: number): Promise<void> {
    if (gone === undefined) return this.save(content, this.doubts);
    const renumbered = (doubt: Remark): Remark =>
      doubt.unit !== undefined && doubt.unit > gone ? { ...doubt, unit: doubt.unit - 1 } : doubt;
    return this.save(content, this.doubtsBut(gone).map(renumbered));
  }

  /** With no unit, it is the doubts about the whole force that are settled. */
  confirm(unit: number | undefined): Promise<void> {
    return this.save(this.item.content, this.doubtsBut(unit));
  }

  /** How an owner's words would be read in place of a rule's text. Nothing is stored. */
  tryWords(key: string, words: string): SpecialRule {
    const held = this.held(key);
    const tried = this.reread(key, explainedRule(held.rule, words));
    return must(
      rulesIn(this.editor, tried).find(({ rule }) => keyOf(rule) === key),
      'rule',
    ).rule;
  }

  /** For every piece of the force that has the rule, and for the next force. */
  async giveEffects(key: string, effects: readonly Effect[]): Promise<void> {
    const { host, clubId, actor, item } = this;
    const held = this.held(key);
    if (!effects.every(held.bearer.plays)) decline('stale');
    const content = this.editor.mapRules(item.content, (rule, { plays }) =>
      keyOf(rule) === key && effects.every(plays) ? ownersRule(rule, effects) : rule,
    );
    await this.save(content, this.doubts);
    await remember(host, clubId, actor, item.game, [ownersRule(held.rule, effects)]);
  }

  /** Goes back to our own reading. */
  async forget(key: string): Promise<void> {
    const { host, clubId, actor, item } = this;
    const { name, text, source } = this.held(key).rule;
    await this.save(this.reread(key, unreadRule(name, text, source)), this.doubts);
    await host.store.readings.forget({ clubId, game: item.game, key, personId: actor.personId });
  }

  private held(key: string): HeldRule {
    return rulesIn(this.editor, this.item.content).find(({ rule }) => keyOf(rule) === key) ?? decline('stale');
  }

  private reread(key: string, unread: SpecialRule): unknown {
    const content = this.editor.mapRules(this.item.content, (rule) => (keyOf(rule) === key ? unread : rule));
    return readRules(this.editor, content, (rule) => rule === unread);
  }

  private doubtsBut(unit: number | undefined): Remark[] {
    return this.doubts.filter((doubt) => doubt.unit !== unit);
  }

  private save(content: unknown, doubts: readonly Remark[]): Promise<void> {
    checkItem('force', this.item.name, content);
    return this.keep(content, doubts);
  }
}

/** The item comes with the content that is being corrected. A game that has started keeps the force as it was. */
export function libraryKeeper(host: Host, clubId: string, actor: Actor, item: Listing): Keeper {
  requireOwner(item, actor);
  return async (content, doubts) => {
    const revised = { ...item, ...must(moduleOf(item.game).editor, 'editor').measure(content), content };
    if (!(await host.store.library.revise(revised, doubts, item.content))) decline('stale');
    for (const id of await host.store.matches.lobbiesIn(clubId)) {
      await host.change(id, null, (draft) => {
        if (draft.match.status !== 'lobby' || draft.match.game !== item.game) return;
        lapseDisputes(draft, item, revised);
        draft.post({ kind: 'lobby' });
      });
    }
  };
}
