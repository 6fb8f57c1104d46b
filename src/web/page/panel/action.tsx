// An action that is being put together: its next question, or its preview.
import type { JSX } from 'preact';
import type { Action, Args, Offer } from '../../../engine/decision.ts';
import type { Narrator } from '../../../engine/narrator.ts';
import { isAboutSame } from '../../../engine/orders.ts';
import { nearestAction, nudged, type Step, stepBack, stepOf } from '../../../engine/steps.ts';
import type { PageDesk } from '../desk.ts';
import { ICONS, Icon } from '../icons.tsx';
import { Lines, Markup } from '../markup.tsx';
import type { Outlook } from '../outlook.ts';
import { Button, Field } from './controls.tsx';
import { Shortcuts } from './shortcuts.tsx';

interface Props {
  readonly desk: PageDesk;
  readonly outlook: Outlook;
  readonly offer: Offer;
  readonly step: Step;
}

function Asides({ desk, outlook, offer: { verb }, step }: Props): JSX.Element {
  return (
    <>
      {step.asides
        .filter(({ values }) => values.length > 1)
        .map((aside) => (
          <Field
            key={aside.field}
            verb={verb}
            question={aside}
            chosen={step.args[aside.field]}
            teller={outlook.teller}
            words={desk.words}
            onChoose={(value) =>
              desk.begin({ verb, args: changed(outlook, verb, step.args, { [aside.field]: value }) })
            }
          />
        ))}
    </>
  );
}

/** All that was chosen stays, if it still can. */
function changed({ decision }: Outlook, verb: string, args: Args, change: Args): Args {
  const offer = decision?.offers.find((each) => each.verb === verb);
  const all = { ...args, ...change };
  return !offer || stepOf(offer, all) ? all : nudged(offer, args, change);
}

export function NextQuestion(props: Props): JSX.Element | null {
  const { desk, outlook, offer, step } = props;
  const { question } = step;
  if (!question) return null;
  const given = { ...(desk.begun?.verb === offer.verb && desk.begun.args), ...step.args };
  return (
    <>
      <Field
        key={JSON.stringify([offer.verb, question.field, question.given])}
        verb={offer.verb}
        question={question}
        teller={outlook.teller}
        words={desk.words}
        onChoose={(value) => desk.choose(outlook, offer.verb, { ...given, [question.field]: value })}
      />
      <Asides {...props} />
    </>
  );
}

/** An illegal action is previewed too, so that it can be nudged until it is legal. */
function Preview(props: Props): JSX.Element {
  const { desk, outlook, offer, step } = props;
  const { words, plan } = desk;
  const asked = { verb: offer.verb, args: step.args };
  const meant = outlook.meant(asked);
  const action = meant.ok ? meant.value : asked;
  const refusal = meant.ok ? outlook.check(action) : meant.error;
  const isForPiece = offer.preview !== undefined && action.args.from !== undefined && action.args.to !== undefined;
  const mayKeep = plan.length > 0 || (isForPiece && desk.kit.clerk !== undefined && !outlook.decision?.reaction);
  const keep = (): void => {
    desk.write([...plan.filter((order) => !isForPiece || !isAboutSame(order, action)), action]);
    desk.begin(undefined);
  };
  return (
    <>
      {refusal ? (
        <p class="warning" role="alert">
          <Markup text={desk.explain(refusal)} />
        </p>
      ) : (
        <>
          <div class="choices">
            {plan.length === 0 && (
              <Button name="confirm" look="primary" onPress={() => desk.play(action)}>
                {words('confirm')}
              </Button>
            )}
            {mayKeep && (
              <Button name="keep" look={plan.length > 0 ? 'primary' : undefined} onPress={keep}>
                {words('keep')}
              </Button>
            )}
          </div>
          <div class="advice">
            <Lines lines={outlook.teller.advice(action)} />
          </div>
        </>
      )}
      <Asides {...props} />
      {offer.preview?.(action.args).map((row, line) => (
        <div key={line} class="choices nudges">
          {row.map(({ label, args }) => (
            <Button
              key={label}
              name="nudge"
              repeats
              onPress={() => desk.begin({ verb: offer.verb, args: nudged(offer, action.args, args) })}
            >
              {label}
            </Button>
          ))}
        </div>
      ))}
    </>
  );
}

/** The action so far. */
export function trailOf(teller: Narrator, { verb }: Offer, { args, asides }: Step): string {
  const chosen = Object.entries(args)
    .filter(([name]) => !asides.some(({ field }) => field === name))
    .map(([field, value]) => teller.choice({ verb, field, given: args }, value).label);
  return [`**${teller.verb(verb)}**`, ...chosen].join(' › ');
}

function Trail({ desk, outlook: { teller }, offer, step }: Props): JSX.Element {
  const { verb } = offer;
  const earlier = stepBack(offer, step);
  return (
    <div class="trail">
      <button
        type="button"
        name="back"
        class="bare"
        aria-label={desk.words('back')}
        onClick={() => desk.begin(earlier && { verb, args: earlier })}
      >
        <Icon path={ICONS.back} />
      </button>
      <h2>
        <Markup text={trailOf(teller, offer, step)} />
      </h2>
      <button
        type="button"
        name="cancel"
        class="bare"
        aria-label={desk.words('never-mind')}
        onClick={() => desk.begin(undefined)}
      >
        <Icon path={ICONS.cross} />
      </button>
    </div>
  );
}

/** The table as the plan's other orders will leave it, if the action can still be taken there. */
function outlookFor(desk: PageDesk, begun: Action): Outlook {
  const later = desk.after(desk.plan.filter((order) => !isAboutSame(order, begun)));
  const offer = later.decision?.offers.find(({ verb }) => verb === begun.verb);
  return offer && stepOf(offer, begun.args) ? later : desk.now;
}

export function BegunAction({ desk, begun }: { readonly desk: PageDesk; readonly begun: Action }): JSX.Element {
  const outlook = outlookFor(desk, begun);
  const offer = outlook.decision?.offers.find(({ verb }) => verb === begun.verb) ?? { verb: begun.verb, fields: [] };
  const offered = stepOf(offer, begun.args);
  // A board may say more than the offer asks, such as where each model stands. The rules judge that, and what is illegal.
  const extra = Object.entries(begun.args).filter(([name]) => offer.fields.every((field) => field.name !== name));
  const step = offered ?? { args: nearestAction(offer, begun.args), asides: [] };
  const whole = { ...step, args: { ...step.args, ...Object.fromEntries(extra) } };
  const props = { desk, outlook, offer };
  return (
    <>
      <Trail {...props} step={step} />
      {step.question ? (
        <>
          <NextQuestion {...props} step={step} />
          <div class="advice">
            <Lines lines={outlook.teller.advice({ verb: offer.verb, args: step.args })} />
          </div>
          <Shortcuts desk={desk} begun={{ verb: offer.verb, args: step.args }} />
        </>
      ) : (
        <Preview {...props} step={whole} />
      )}
    </>
  );
}
