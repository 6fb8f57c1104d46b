// Forms, which Discord calls modals: within its limits whatever is put in them, and what comes back from them.
import type { BaseInteraction, ModalData } from 'discord.js';
import {
  type APIComponentInLabel,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APITextDisplayComponent,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';
import { clip, plainText } from '../text/escape.ts';
import { type Address, type Option, optionsOf } from './components.ts';

export const MOST_FORM_PARTS = 5;
export const LONGEST_ANSWER = 4000;

export type FormPart = APILabelComponent | APITextDisplayComponent;

export interface Form {
  readonly title: string;
  /** The route that gets the answers. */
  readonly address: Address;
  readonly parts: readonly (FormPart | false | undefined)[];
}

interface Question {
  /** The name of its answer. */
  readonly id: string;
  readonly label: string;
  readonly hint?: string;
  readonly isOptional?: boolean;
}

interface TextQuestion extends Question {
  readonly value?: string;
  readonly example?: string;
  /** Takes several lines. */
  readonly isLong?: boolean;
  readonly longest?: number;
}

interface SelectQuestion extends Question {
  readonly options: readonly Option[];
  readonly most?: number;
}

function labelled({ label, hint }: Question, component: APIComponentInLabel): APILabelComponent {
  return {
    type: ComponentType.Label,
    label: clip(plainText(label), 45),
    ...(hint && { description: clip(plainText(hint), 100) }),
    component,
  };
}

export function textInput(question: TextQuestion): FormPart {
  const { id, value, example, isLong, isOptional, longest = LONGEST_ANSWER } = question;
  return labelled(question, {
    type: ComponentType.TextInput,
    custom_id: id,
    style: isLong ? TextInputStyle.Paragraph : TextInputStyle.Short,
    required: !isOptional,
    max_length: longest,
    ...(value && { value: clip(value, longest) }),
    ...(example && { placeholder: clip(example, 100) }),
  });
}

/** No part is made for no options. A form cannot fold a long list, so only the first 25 are shown. */
export function selectInput(question: SelectQuestion): FormPart | undefined {
  const { id, isOptional, most = 1 } = question;
  const options = optionsOf(question.options, most);
  if (options.length === 0) return undefined;
  return labelled(question, {
    type: ComponentType.StringSelect,
    custom_id: id,
    options,
    required: !isOptional,
    min_values: isOptional ? 0 : 1,
    max_values: Math.min(most, options.length),
  });
}

export function formText(markdown: string): FormPart {
  return { type: ComponentType.TextDisplay, content: clip(markdown, LONGEST_ANSWER) };
}

export function formBody({ title, address, parts }: Form): APIModalInteractionResponseCallbackData {
  const components = parts.filter((part) => typeof part === 'object');
  if (components.length > MOST_FORM_PARTS) throw new RangeError(`A form holds ${MOST_FORM_PARTS} parts`);
  return { title: clip(plainText(title), 45), custom_id: address.join('|'), components };
}

/** What was filled in, by the questions' ids. Empty for anything but a submitted form. */
export class Answers {
  constructor(private readonly interaction: BaseInteraction) {}

  /** Undefined where it is blank. */
  text(id: string): string | undefined {
    const field = this.field(id);
    return (field?.type === ComponentType.TextInput && field.value.trim()) || undefined;
  }

  chosen(id: string): readonly string[] {
    const field = this.field(id);
    return field?.type === ComponentType.StringSelect ? field.values : [];
  }

  private field(id: string): ModalData | undefined {
    return this.interaction.isModalSubmit() ? this.interaction.fields.fields.get(id) : undefined;
  }
}
