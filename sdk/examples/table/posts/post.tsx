import { Fragment, useRef } from 'react';
import { useKept } from '../data/kept';
import { useSeat } from '../data/seat';
import type { ToldEntry, ToldPost } from '../generated/documents';
import { Events } from '../journal/events';
import { entryHref, timeText } from '../journal/places';
import { Reveal } from '../journal/taking-back';
import { Confirm } from '../parts/confirm';
import { Dialog } from '../parts/dialog';
import { TextArea } from '../parts/fields';
import { Form } from '../parts/form';
import { dotted } from '../wording';

const NAMES = new Intl.ListFormat('en');

export function Post({ post }: { post: ToldPost }) {
  const { client, campaign, memberId, gameMaster } = useSeat();
  const { sequence, at, author, character, whisperTo, edited, parts, entries } = post;
  const article = useRef<HTMLElement>(null);
  const writer = author?.name ?? 'Someone';
  const writes = campaign.viewerRole !== 'SPECTATOR' && !campaign.archived;
  return (
    <article
      ref={article}
      tabIndex={-1}
      className={whisperTo ? 'card post whisper' : 'card post'}
      aria-label={`Post ${sequence}`}
    >
      <header>
        <p>
          <b>{character?.name ?? writer}</b>{' '}
          <small>{dotted(character && writer, timeText(at), edited && 'edited')}</small>
        </p>
        {writes && author?.id === memberId && (
          <Dialog title="Edit your post" button="Edit" className="quiet small" label={`Edit post ${sequence}`}>
            {(close) => <Editing post={post} close={close} />}
          </Dialog>
        )}
        {writes && gameMaster && (
          <Confirm
            title="Remove this post?"
            verb="Remove"
            className="quiet small"
            label={`Remove post ${sequence}`}
            act={() =>
              client
                .removePost({ postId: post.id, expectedVersion: post.version })
                .then(() => setTimeout(() => document.querySelector('main')?.focus({ preventScroll: true })))
            }
          >
            It leaves the story for everyone. Its rolls stay in the journal, where Undo brings it back.
          </Confirm>
        )}
      </header>
      {whisperTo && (
        <p className="tag secret">
          Whispered to {NAMES.format([...whisperTo.map(({ name }) => name), 'the game master'])}
        </p>
      )}
      <p className="prose">
        {parts.map((part, index) => (
          <Fragment key={index}>
            {part.gap}
            <Part {...part} />
          </Fragment>
        ))}
      </p>
      {entries.map((entry) => (
        <Rolls key={entry.id} entry={entry} onRevealed={() => article.current?.focus({ preventScroll: true })} />
      ))}
    </article>
  );
}

function Part({ kind, text }: ToldPost['parts'][number]) {
  if (kind === 'SPEECH') return <span className="speech">“{text}”</span>;
  if (kind === 'NOTE') return <span className="aside-note">[{text}]</span>;
  if (kind !== 'POSSIBLE_ACTION') return text;
  return (
    <i className="possible">
      <small>Perhaps:</small> {text}
    </i>
  );
}

/** Set apart from the words, so that nobody can type a roll. */
function Rolls({ entry, onRevealed }: { entry: ToldEntry; onRevealed: () => void }) {
  const events = entry.events.filter(({ rolls }) => rolls.length > 0);
  if (events.length === 0) return null;
  return (
    <div className={entry.undoneBy ? 'quoted undone' : 'quoted'}>
      <Events entry={{ events }} />
      <div className="buttons">
        <a href={entryHref(entry.sequence)}>Entry {entry.sequence}</a>
        {entry.secret && <span className="tag secret">Secret</span>}
        {entry.undoneBy && <span className="tag">Undone</span>}
        <Reveal entry={entry} onDone={onRevealed} />
      </div>
    </div>
  );
}

function Editing({ post: { id: postId, text: saved, version }, close }: { post: ToldPost; close: () => void }) {
  const { client } = useSeat();
  const [draft, setDraft, drop] = useKept(`post ${postId}`, { text: saved, from: saved });
  const { text, from } = draft;
  async function save() {
    if (text !== saved) await client.updatePost({ postId, text, expectedVersion: version });
    drop();
    close();
  }
  return (
    <Form submit="Save" onSubmit={save}>
      {from !== saved && text !== saved && (
        <p className="advice">
          You have changed this post elsewhere since you began here. Saving replaces that version: {saved}
        </p>
      )}
      <TextArea
        label="Text"
        name="text"
        rows={10}
        hint="Its rolls and its readers stay as they are."
        value={text}
        onChange={(typed) => setDraft({ text: typed, from })}
      />
    </Form>
  );
}
