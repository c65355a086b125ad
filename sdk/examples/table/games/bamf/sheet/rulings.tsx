// A game master's edits that no action offers.
import type { BamfItem, OverrideBamfSheetInput, UpdateBamfItemInput } from 'bamf-sdk';
import type { ComponentProps } from 'react';
import { useSeat } from '../../../data/seat';
import { Dialog } from '../../../parts/dialog';
import { choice, choices, flag, group, int, text } from '../../../parts/shape';
import { ShapeForm } from '../../../parts/shape-form';
import { WEAPON } from '../homebrew/equipment';
import { asSeen, type Part } from './part';
import { scoresOf } from './scores';

const needed = true;
const LOADS = ['NONE', 'LIGHT', 'MEDIUM', 'HEAVY'];
const TRAVELS = {
  world: text('World', { help: 'No trip is counted. Empty for home.' }),
  trips: int('Trips between worlds', { needed }),
  calls: int('Answered calls', { needed }),
  resetSphere: flag('Send the sphere away, and allow a new call at once'),
};

export function useMayRule({ character }: Part): boolean {
  const { gameMaster, campaign } = useSeat();
  return gameMaster && !campaign.archived && !character.archived;
}

type Props<Input> = Omit<ComponentProps<typeof ShapeForm<Input>>, 'submit'> & { title: string; verb: string };

function Ruling<Input>({ title, verb, onSubmit, ...form }: Props<Input>) {
  return (
    <Dialog title={title} label={title} button={verb} className="small">
      {(close) => (
        <ShapeForm<Input> {...form} submit="Save" onSubmit={(input) => Promise.resolve(onSubmit(input)).then(close)} />
      )}
    </Dialog>
  );
}

export function EditItem({ character, sheet, item }: Part & { item: BamfItem }) {
  const { client } = useSeat();
  const { weapon, protection } = item;
  const skills = sheet.skills.map(({ key, name }) => [key, name] as const);
  return (
    <Ruling<Omit<UpdateBamfItemInput, 'characterId' | 'itemId'>>
      title={`Edit: ${item.name}`}
      verb="Edit"
      id={`${character.id} item ${item.id}`}
      saved={{
        ...item,
        ...protection,
        soak: protection?.fullSoak,
        skill: weapon?.skill,
        roundsLeft: weapon?.roundsLeft,
        figures: weapon,
      }}
      shapes={{
        name: text('Name', { needed }),
        quantity: int('How many', { needed }),
        wear: int('Wear', { needed, help: 'Damage to it, until it is repaired.' }),
        ...(weapon?.roundsLeft != null && { roundsLeft: int('Rounds left', { needed }) }),
        ...(weapon && { skill: choice('Wielded with', skills, { none: 'Whatever suits it' }), ...WEAPON }),
        ...(protection && {
          soak: int('Soak, without wear', { needed }),
          weight: choice('Load', LOADS),
          quality: int('Quality', { needed }),
        }),
        ...(item.type === 'SHIELD' && {
          blocks: int('Blocks up to', { needed }),
          soaks: int('Soaks up to', { needed }),
        }),
      }}
      onSubmit={(changes) => client.updateBamfItem({ ...changes, ...asSeen(character), itemId: item.id })}
    />
  );
}

export function Overrule({ character, sheet }: Part) {
  const { client, campaign } = useSeat();
  const named = (entries: readonly { key: string; name: string }[]) =>
    entries.map(({ key, name }) => [key, name] as const);
  return (
    <Ruling<Omit<OverrideBamfSheetInput, 'characterId'>>
      title="Overrule the sheet"
      verb="Overrule"
      id={`${character.id} overruled`}
      saved={{ ...sheet, profession: sheet.profession?.name }}
      shapes={{
        encumbrance: choice('Load carried', LOADS),
        condition: group('Condition', {
          state: choice('State', ['CONSCIOUS', 'UNCONSCIOUS', 'DYING', 'DEAD']),
          seconds: int('Seconds until waking or death', {
            when: ({ state }) => state === 'UNCONSCIOUS' || state === 'DYING',
          }),
        }),
        talScores: choices('The two scores behind TAL', named(scoresOf(campaign.bamf?.settings))),
        ...(sheet.skills.length > 0 && { removeSkills: choices('Skills to take away', named(sheet.skills)) }),
        ...(sheet.specialAbilities.length > 0 && {
          removeSpecialAbilities: choices('Special abilities to take away', named(sheet.specialAbilities)),
        }),
        ...(!sheet.creature && {
          profession: text('Profession', { help: 'With all that it brings. Empty for none.' }),
          travels: group('Travels', TRAVELS, { patch: true }),
        }),
      }}
      onSubmit={(changes) => client.overrideBamfSheet({ ...changes, ...asSeen(character) })}
    />
  );
}
