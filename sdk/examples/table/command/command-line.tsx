import type { Action } from 'bamf-sdk';
import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import { ActionDialog } from '../actions/action-button';
import { outcome } from '../actions/outcome';
import { OwnDice, rollsOf, useThrown } from '../actions/own-dice';
import { asShown } from '../actions/performing';
import { useKept } from '../data/kept';
import { holdPresses } from '../data/pressing';
import { useSeat } from '../data/seat';
import { Store, useStore } from '../data/store';
import { saveUnsaved } from '../data/unsaved';
import { useAction } from '../data/use-action';
import { TypedLineMutationDocument } from '../generated/documents';
import { Refusal } from '../parts/refusal';
import { addToHistory, historyOf } from './history';
import { useCompletions, useExpectedRolls } from './use-completions';
import { useSlashFor } from './use-slash';

/** The character whose page is open, if the viewer may act for it. */
export const speaker = new Store<{ id: string; name: string } | null>(null);

export function CommandLine() {
  const { campaign } = useSeat();
  return campaign.viewerRole !== 'SPECTATOR' && !campaign.archived && <Line />;
}

function Line() {
  const { client, campaignId, memberId } = useSeat();
  const actor = useStore(speaker);
  const characterId = actor?.id ?? null;
  const [text, setText, drop] = useKept(`${campaignId} line`, '');
  const [thrown, setThrown, dropThrown] = useThrown(`${campaignId} line`);
  const [open, setOpen] = useState(false);
  const [marked, mark] = useState<string | null>(null);
  const [warned, warn] = useState<Action | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const list = useId();
  const expected = useExpectedRolls(text, characterId);
  const { state, run, dismiss, violations } = useAction(async () => {
    setOpen(false);
    outcome.set(null);
    await saveUnsaved();
    const line = { campaignId, characterId, text: text.trim() };
    const meant = await client.meaning(line);
    if (meant?.warning && meant.refusal === null) {
      warn(meant);
      return;
    }
    const rolls = rollsOf(thrown, meant?.rolls ?? expected);
    const { performText } = await client.request(TypedLineMutationDocument, { input: { ...line, rolls } });
    finish();
    outcome.set(performText.entry);
  });
  const lines = useCompletions(open ? text : null, characterId);
  const at = marked === null ? -1 : lines.indexOf(marked);
  const [why, tries] = violations[0]?.message.split(/ Try (?=")/) ?? [];
  useSlashFor(input);
  useEffect(() => {
    document.getElementById(`${list}${at}`)?.scrollIntoView({ block: 'nearest' });
  }, [list, at]);

  function finish() {
    addToHistory(memberId, text.trim());
    // The next line may have been begun meanwhile.
    if (input.current?.value === text) drop();
    dropThrown();
  }

  function write(line: string, suggest: boolean) {
    setText(line);
    setOpen(suggest);
    mark(null);
    dismiss();
    input.current?.focus();
  }

  /** What was under the list must not take the second tap of a double tap. */
  function tap(line: string) {
    holdPresses();
    write(line, false);
  }

  function onKeyDown(event: KeyboardEvent) {
    const past = historyOf(memberId);
    const recalled = past.indexOf(text);
    const keys: Partial<Record<string, (() => void) | false>> = {
      ArrowDown: () => {
        if (!open && recalled >= 0) return write(past[recalled - 1] ?? '', false);
        setOpen(true);
        mark(lines[at + 1] ?? marked);
      },
      ArrowUp: () => {
        if (at >= 0) mark(lines[at - 1] ?? null);
        else if (text === '' || recalled >= 0) write(past[recalled + 1] ?? text, false);
      },
      Enter: at >= 0 && (() => write(lines[at] ?? text, false)),
      Escape: () => write(text, false),
    };
    const handle = keys[event.key];
    if (!handle) return;
    event.preventDefault();
    handle();
  }

  return (
    <>
      <form
        className="command-line"
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim() === '') write('', true);
          else run();
        }}
      >
        <div>
          <input
            ref={input}
            role="combobox"
            aria-label="Type an action"
            aria-autocomplete="list"
            aria-expanded={lines.length > 0}
            aria-controls={list}
            aria-activedescendant={at >= 0 ? `${list}${at}` : undefined}
            aria-keyshortcuts="/"
            placeholder={actor ? `What does ${actor.name} do?` : 'Type an action, such as roll 2d6'}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            enterKeyHint="send"
            maxLength={200}
            value={text}
            onChange={({ target }) => write(target.value, true)}
            onClick={() => setOpen(true)}
            onBlur={() => setOpen(false)}
            onKeyDown={onKeyDown}
          />
          <button {...state}>Do it</button>
          <ul
            id={list}
            role="listbox"
            aria-label="Lines that would work"
            tabIndex={-1}
            hidden={lines.length === 0}
            onMouseDown={(event) => event.preventDefault()}
          >
            {lines.map((line, index) => (
              <li
                key={line}
                id={`${list}${index}`}
                role="option"
                aria-selected={index === at}
                onClick={() => tap(line)}
              >
                {line}
              </li>
            ))}
          </ul>
        </div>
        {text !== '' && <OwnDice expected={expected} thrown={thrown} onChange={setThrown} />}
        <Refusal violations={tries && why ? [{ field: null, message: why }] : violations} />
        {tries && (
          <p className="buttons">
            Try
            {Array.from(tries.matchAll(/"(.+?)"(?=,| or |\.$)/g), ([, line = '']) => (
              <button type="button" className="small" key={line} onClick={() => tap(line)}>
                {line}
              </button>
            ))}
          </p>
        )}
      </form>
      {warned && (
        <ActionDialog action={warned} given={asShown(warned, {}, {})} onDone={finish} onClose={() => warn(null)} />
      )}
    </>
  );
}
