import { BadUserInputError } from 'bamf-sdk';
import { outcome } from '../actions/outcome';
import { go, hrefOf, place } from '../data/address';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { within } from '../data/within';
import { nameKey } from '../notes/markup';
import { Card } from '../parts/card';
import { Confirm } from '../parts/confirm';
import { text } from '../parts/shape';
import { ShapeForm } from '../parts/shape-form';
import { Back, Shelf, Step } from '../parts/shelf';
import type { Catalog, CatalogEntry, Origin, Saved } from './catalog';

interface Props {
  catalogs: readonly [Catalog, ...Catalog[]];
  /** What a change or a removal does to those who have the entry. */
  reach: string;
}

/** A game's homebrew: its catalogs, and a form for any entry of them. */
export function Catalogs({ catalogs, reach }: Props) {
  const { campaign } = useSeat();
  const { kind, entry, edit } = useStore(place);
  const catalog = catalogs.find(({ key }) => key === kind) ?? catalogs[0];
  const opened = catalog.entries.find(({ key }) => key === entry);
  if (!campaign.archived && (opened || edit))
    return <EntryForm catalog={catalog} reach={reach} {...(edit ? { copied: opened } : { edited: opened })} />;
  return (
    <>
      <nav className="note-tags" aria-label="Kinds">
        {catalogs.map(({ key, title }) => (
          <a key={key} href={hrefOf(within({ kind: key }))} aria-current={key === catalog.key}>
            {title}
          </a>
        ))}
      </nav>
      <Shelf
        noun={catalog.title.toLowerCase()}
        reading={{
          value: [...catalog.entries].sort((one, other) => Number(other.homebrew ?? 0) - Number(one.homebrew ?? 0)),
        }}
        empty="There are none yet."
        show={(each) => ({
          name: each.name,
          about: catalog.about(each),
          tag: each.homebrew === true && 'Homebrew',
          to: within({ kind: catalog.key, entry: each.key }),
        })}
      >
        {!campaign.archived && (
          <Step primary to={{ kind: catalog.key, edit: 'new' }}>
            New {catalog.noun}
          </Step>
        )}
      </Shelf>
    </>
  );
}

function EntryForm({ catalog, reach, edited, copied }: { catalog: Catalog; reach: string } & Origin<CatalogEntry>) {
  const { campaignId } = useSeat();
  const { key: kind, noun } = catalog;
  const model = edited ?? copied;
  const saved = model && { ...(catalog.opened?.(model, !edited) ?? model), name: edited?.name ?? `${model.name} II` };
  const shapes =
    edited && !catalog.renames ? catalog.shapes : { name: text('Name', { needed: true }), ...catalog.shapes };

  async function save(input: { name?: string }) {
    const name = input.name ?? saved?.name ?? '';
    // The server would take it for a change to that entry.
    if (!edited && catalog.entries.some((each) => nameKey(each.name) === nameKey(name))) {
      const message = `There is already one called ${name}. Give this another name, or open that one to change it.`;
      throw new BadUserInputError(message, [{ field: 'name', message }]);
    }
    const untouched = edited && Object.keys(input).length === 0;
    leave(untouched ? undefined : await catalog.save({ ...input, name }, { edited, copied }));
  }
  function leave(done?: Awaited<Saved>) {
    // Going to another address clears the outcome, so it is told on arrival.
    if (done) addEventListener('hashchange', () => outcome.set(done.entry), { once: true });
    go(within({ kind }));
  }
  const keeping = edited && (
    <div className="buttons">
      <Step to={{ kind, entry: edited.key, edit: 'copy' }}>Make a copy</Step>
      {catalog.remove && edited.homebrew !== false && (
        <Confirm title={`Remove ${edited.name}?`} verb="Remove" act={() => catalog.remove?.(edited).then(leave)}>
          Characters keep what they have.{' '}
          {edited.homebrew && 'If it was a change to one of the book’s, the book’s comes back.'}
        </Confirm>
      )}
    </div>
  );
  return (
    <>
      <Back to={{ kind }}>{catalog.title}</Back>
      <Card title={edited?.name ?? (copied ? `New ${noun}, from ${copied.name}` : `New ${noun}`)} aside={keeping}>
        {edited && <p className="muted">{reach}</p>}
        <ShapeForm
          id={['homebrew', campaignId, kind, edited?.key, copied?.key].join(' ')}
          shapes={shapes}
          saved={saved}
          whole={catalog.sends === 'everything' || (catalog.sends !== 'changes' && !edited)}
          submit="Save"
          onSubmit={save}
        />
      </Card>
    </>
  );
}
