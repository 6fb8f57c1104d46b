// The part of the panel that is played from.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { action } from '../../../engine/decision.ts';
import type { PageDesk } from '../desk.ts';
import { ICONS, Icon } from '../icons.tsx';
import { Lines, Markup } from '../markup.tsx';
import { Button } from './controls.tsx';
import { DecisionPanel } from './decision.tsx';
import { spelt } from './plan.tsx';
import { attendance, Deadline } from './waiting.tsx';

interface Props {
  readonly desk: PageDesk;
}

/** Fewer at the end, so that a phone shows who won without scrolling. */
const LATEST_LINES = { usual: 6, atEnd: 3 };

/** Objecting voids all that was played since, so it is asked twice. */
function Objection({ desk }: Props): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { words } = desk;
  return (
    <div class="note">
      <p>{words(isAsking ? 'objection.question' : 'objection')}</p>
      <div class="choices">
        <Button name="accept" onPress={() => desk.play(action('accept'))}>
          {words('objection.accept')}
        </Button>
        <Button name="object" look="danger" onPress={() => (isAsking ? desk.play(action('object')) : setAsking(true))}>
          {words('objection.object')}
        </Button>
      </div>
    </div>
  );
}

function Breach({ desk }: Props): JSX.Element {
  const about = desk.breach?.isPeril ? 'peril' : 'word';
  return (
    <div class="choices">
      <Button name="keep-word" look="primary" onPress={() => desk.begin(undefined)}>
        {desk.words(`${about}.keep`)}
      </Button>
      <Button name="break-word" look="danger" onPress={() => desk.breach?.confirm()}>
        {desk.words(`${about}.break`)}
      </Button>
    </div>
  );
}

/** What is left to say of a plan that has been confirmed. */
function PlanNews({ desk }: Props): JSX.Element {
  const { plan, unplayed = [] } = desk.update.own ?? {};
  const { words } = desk;
  return (
    <>
      {unplayed.length > 0 && (
        <Lines lines={[words('plan.unplayed', { orders: unplayed.map((order) => spelt(desk, order)).join('; ') })]} />
      )}
      {plan?.status === 'halted' && <p class="note">{words('plan.halted')}</p>}
      {plan && desk.plan.length === 0 && (
        <div class="note">
          <p>{words('plan.waiting', { count: plan.orders.length })}</p>
          <Button name="clear-plan" look="quiet" onPress={() => desk.send({ kind: 'clear-plan' })}>
            {words('plan.stop')}
          </Button>
        </div>
      )}
    </>
  );
}

export function Play({ desk }: Props): JSX.Element {
  const { update, now, words, warning, begun, scene } = desk;
  const { own } = update;
  const { decision } = now;
  const latestLines = update.status === 'finished' ? LATEST_LINES.atEnd : LATEST_LINES.usual;
  const section = useRef<HTMLElement>(null);
  const hadFocus = section.current?.contains(document.activeElement);
  // A button that is pressed often goes away, and the keyboard would start again from the top of the page.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) section.current?.focus({ preventScroll: true });
  });
  useLayoutEffect(() => {
    section.current?.closest('.scroll')?.scrollTo(0, 0);
  }, [own?.serial, begun?.verb, Object.keys(begun?.args ?? {}).length, warning]);
  return (
    <section
      ref={section}
      class="play"
      tabIndex={-1}
      aria-label={words('tab.play')}
      aria-busy={desk.isBusy}
      data-serial={own?.serial}
    >
      {!begun && (
        <div class={decision ? 'call own' : 'call'}>
          <h2>{decision ? words('your-move') : <Markup text={attendance(desk)} />}</h2>
          <Deadline desk={desk} />
          {own?.mayUndo && (
            <Button name="undo" look="quiet" onPress={() => desk.send({ kind: 'undo' })}>
              <Icon path={ICONS.undo} /> {words('undo')}
            </Button>
          )}
        </div>
      )}
      {warning && (
        <p class="warning" role="alert">
          <Markup text={warning} />
        </p>
      )}
      {warning && own && desk.breach?.serial === own.serial && <Breach desk={desk} />}
      {own?.mayObject && <Objection desk={desk} />}
      <PlanNews desk={desk} />
      {decision && <DecisionPanel key={own?.serial} desk={desk} decision={decision} />}
      {!begun && (
        <div class={decision ? 'latest earlier' : 'latest'}>
          <Lines lines={now.teller.story(scene.events, desk.liveUpdate !== update).slice(-latestLines)} />
          {desk.liveUpdate === update && !own && <p class="small">{words('spectator')}</p>}
        </div>
      )}
    </section>
  );
}
