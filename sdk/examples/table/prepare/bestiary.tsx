import type { SaveTemplateInput, Template, TemplateOrigin, UpdateTemplateInput } from 'bamf-sdk';
import { go, place } from '../data/address';
import { every } from '../data/every';
import { useEveryCharacter } from '../data/every-character';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { within } from '../data/within';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { Dialog } from '../parts/dialog';
import { Unread } from '../parts/refusal';
import { choice, flag, text } from '../parts/shape';
import { ShapeForm } from '../parts/shape-form';
import { ArchiveSwitch, Back, Shelf, Step } from '../parts/shelf';
import { dotted } from '../wording';
import { BringIn } from './bring-in';

const ORIGINS: Record<TemplateOrigin, string> = {
  RULEBOOK: 'From the book',
  STAND_IN: 'Stand-in, with invented figures',
  HOMEBREW: 'Homebrew',
  SAVED: 'Saved from a character',
};
const DESCRIPTION = text('Description', { long: true, help: 'For game masters: what it is like, and how it fights.' });

export function Bestiary() {
  const { archived } = useStore(place);
  return <Templates key={archived} archived={archived !== undefined} />;
}

function Templates({ archived }: { archived: boolean }) {
  const { client, campaignId, campaign, news } = useSeat();
  const { template: key } = useStore(place);
  const templates = useQuery(
    (options) =>
      archived
        ? every(client.savedTemplates({ campaignId, archived, first: 100 }, options))
        : client.bestiary({ campaignId }, options),
    [client, campaignId, archived],
    archived || news,
  );
  if (key) {
    const template = templates.value?.find((each) => each.key === key);
    return (
      <>
        <Back>The bestiary</Back>
        {template ? <TemplateCard template={template} /> : <Unread reading={templates} />}
      </>
    );
  }
  return (
    <Shelf
      noun="templates"
      reading={templates}
      empty="This game comes with no opponents. Make a character, and save it here."
      show={(each) => ({
        name: each.name,
        about: each.description,
        tag: ORIGINS[each.origin],
        to: within({ template: each.key, archived: place.value.archived }),
      })}
    >
      {!campaign.archived && <Dialog title="Save a character">{(close) => <Saving close={close} />}</Dialog>}
      <ArchiveSwitch />
    </Shelf>
  );
}

function TemplateCard({ template }: { template: Template }) {
  const { client, campaign } = useSeat();
  const { id, key, name, archived, origin, description, summary } = template;
  async function shelve(templateId: string) {
    await (archived ? client.restoreTemplate({ templateId }) : client.archiveTemplate({ templateId }));
    go(within({ template: key, archived: archived ? undefined : 'yes' }));
  }
  return (
    <Card title={name}>
      <p className="muted">{dotted(archived && 'Archived', ORIGINS[origin])}</p>
      {description && <p className="typed-lines">{description}</p>}
      <p className="typed-lines stat-block">{summary}</p>
      {origin === 'HOMEBREW' && <p className="hint">It is changed and removed under Homebrew.</p>}
      {!campaign.archived && (
        <div className="buttons">
          {!archived && <BringIn template={template} />}
          {!archived && <Step to={{ tab: 'encounters', edit: 'new', with: key }}>Prepare an encounter</Step>}
          {id && !archived && <Editing id={id} template={template} />}
          {id && <Action act={() => shelve(id)}>{archived ? 'Restore' : 'Archive'}</Action>}
        </div>
      )}
    </Card>
  );
}

function Editing({ id, template }: { id: string; template: Template }) {
  const { client } = useSeat();
  return (
    <Dialog title={`Edit ${template.name}`} button="Edit">
      {(close) => (
        <ShapeForm<Partial<UpdateTemplateInput>>
          id={`template ${id}`}
          shapes={{ name: text('Name', { needed: true }), description: DESCRIPTION }}
          saved={template}
          submit="Save"
          onSubmit={async (changes) => {
            if (Object.keys(changes).length > 0)
              await client.updateTemplate({ ...changes, templateId: id, expectedVersion: template.version });
            close();
          }}
        >
          <p className="hint">
            To change its sheet, bring one in to no fight, change that character, and save it under this name.
          </p>
        </ShapeForm>
      )}
    </Dialog>
  );
}

function Saving({ close }: { close: () => void }) {
  const { client, campaignId } = useSeat();
  const characters = useEveryCharacter().map(({ id, name }) => [id, name] as const);
  const shapes = {
    characterId: choice('Character', characters, {
      none: 'Choose one',
      needed: true,
      help: 'It is saved unhurt and rested.',
    }),
    name: text('Name of the template', { help: 'The character’s, unless you give one.' }),
    description: DESCRIPTION,
    replace: flag('Replace a saved template of that name'),
  };
  return (
    <ShapeForm<SaveTemplateInput>
      id={`template ${campaignId}`}
      shapes={shapes}
      submit="Save"
      onSubmit={async (input) => {
        const { template } = await client.saveTemplate(input);
        close();
        go(within({ template: template?.key }));
      }}
    />
  );
}
