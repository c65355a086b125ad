import type { GroupInput, Template } from 'bamf-sdk';
import { outcome } from '../actions/outcome';
import { OwnDice, rollsOf, useThrown } from '../actions/own-dice';
import { go } from '../data/address';
import { useSeat } from '../data/seat';
import { Dialog } from '../parts/dialog';
import { choice, type Draft, flag, int, text } from '../parts/shape';
import { ShapeForm } from '../parts/shape-form';
import { usePlacing } from './placing';

export const AUTOPILOT = flag('Let them run themselves', {
  help: 'The server decides for them until you take them back.',
});
export const SIDE = text('Side', { hints: ['Foes', 'Party'], initial: 'Foes' });

interface Bringing extends GroupInput {
  /** The id of a running fight, `new` or `none`. */
  to: string;
  autopilot?: boolean;
}

export const BringIn = ({ template }: { template: Template }) => (
  <Dialog title={`Bring in: ${template.name}`} button="Bring in" className="primary">
    {(close) => <Choices template={template} close={close} />}
  </Dialog>
);

function Choices({ template, close }: { template: Template; close: () => void }) {
  const { client, campaign, campaignId } = useSeat();
  const placing = usePlacing() ?? {};
  const [thrown, setThrown, dropThrown] = useThrown(`${campaignId} ${template.key}`);
  const running = campaign.encounters.nodes.map(({ id, name }) => [id, `Join “${name}”`] as const);
  const when = ({ to }: Draft) => to !== 'none';
  const shapes = {
    count: int('How many', { initial: 1 }),
    to: choice('Where to', [...running, ['new', 'A new fight with the party'], ['none', 'No fight: as characters']]),
    name: text('Called', { help: `“${template.name}”, unless you give a name.` }),
    visibility: choice('Seen by', { TABLE: 'The whole table', GAME_MASTER: 'Game masters only' }),
    ...Object.fromEntries(
      Object.entries({ side: SIDE, ...placing, autopilot: AUTOPILOT }).map(([key, shape]) => [key, { ...shape, when }]),
    ),
  };
  async function bring({ to, autopilot, ...group }: Bringing) {
    const name = group.visibility === 'TABLE' ? (group.name ?? template.name) : 'A fight';
    const where = to === 'new' ? { newEncounter: { name } } : to !== 'none' && { encounterId: to };
    const { encounter, entry } = await client.bringIn({
      campaignId,
      autopilot,
      groups: [{ ...group, template: template.key }],
      ...where,
      rolls: rollsOf(thrown, []),
    });
    dropThrown();
    close();
    if (encounter) go({ campaign: campaignId, view: 'fight', encounter: encounter.id });
    else outcome.set(entry);
  }
  return (
    <ShapeForm<Bringing> id={`bring ${campaignId} ${template.key}`} shapes={shapes} submit="Bring in" onSubmit={bring}>
      <OwnDice expected={[]} thrown={thrown} onChange={setThrown} />
    </ShapeForm>
  );
}
