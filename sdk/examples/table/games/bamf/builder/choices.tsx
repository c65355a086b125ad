// The steps that pick from one of the campaign's catalogs.
import { type ReactNode, useState } from 'react';
import { Card } from '../../../parts/card';
import { Choice } from '../../../parts/fields';
import { Form } from '../../../parts/form';
import { counted, dotted } from '../../../wording';
import { Chosen, Left, type Step } from './step';

interface Props<Entry> {
  label: string;
  name: string;
  entries: Entry[];
  describe: (entry: Entry) => string;
  take: (key: string) => Promise<unknown>;
  /** Further fields. */
  children?: ReactNode;
}

function Pick<Entry extends { key: string; name: string }>(props: Props<Entry>) {
  const { label, name, entries, describe, take, children } = props;
  const [key, setKey] = useState(entries[0]?.key ?? '');
  const entry = entries.find((each) => each.key === key);
  return (
    <div>
      <Form inline submit={`Add ${label.toLowerCase()}`} onSubmit={() => take(key)}>
        <Choice
          label={label}
          name={name}
          value={key}
          onChange={setKey}
          options={entries.map((each) => [each.key, each.name])}
        />
        {children}
      </Form>
      <small>{entry && describe(entry)}</small>
    </div>
  );
}

export const Profession = ({ sheet: { profession }, rules, update }: Step) => (
  <Card title="Profession">
    <ul className="rows">
      {profession && <Chosen name={profession.name} remove={() => update({ profession: null })} />}
    </ul>
    {!profession && (
      <Pick
        label="Profession"
        name="profession"
        entries={rules.professions}
        describe={({ cost, skills }) =>
          dotted(counted(cost, 'point'), ...skills.map(({ name, rating }) => `${name} ${rating}`))
        }
        take={(key) => update({ profession: key })}
      />
    )}
  </Card>
);

export function Abilities({
  sheet,
  draft: { majorAbilitiesLeft: major, minorAbilitiesLeft: minor },
  rules,
  update,
}: Step) {
  const left = dotted(major !== null && `${major} major`, minor !== null && `${minor} minor`);
  return (
    <Card title="Special abilities" aside={left && <Left>{`${left} left`}</Left>}>
      <ul className="rows">
        {sheet.specialAbilities.map(({ key, name }) => (
          <Chosen key={key} name={name} remove={() => update({ removeSpecialAbilities: [key] })} />
        ))}
      </ul>
      <Pick
        label="Ability"
        name="specialAbilities"
        entries={rules.specialAbilities}
        describe={({ description }) => description}
        take={(specialAbility) => update({ specialAbilities: [{ specialAbility }] })}
      />
    </Card>
  );
}

function Weapons({ sheet: { skills }, rules, update }: Step) {
  const [chosen, setChosen] = useState<string | null>(null);
  const skill = skills.find(({ key }) => key === chosen)?.key ?? null;
  return (
    <Pick
      label="Weapon"
      name="weapons.0.weapon"
      entries={rules.weapons}
      describe={({ damage, speed }) => dotted(`damage ${damage}`, `speed ${speed}`)}
      take={(weapon) => update({ weapons: [{ weapon, skill }] })}
    >
      <Choice
        label="Wielded with"
        name="weapons.0.skill"
        value={skill}
        onChange={setChosen}
        options={[[null, 'Whatever suits it'], ...skills.map(({ key, name }) => [key, name] as const)]}
      />
    </Pick>
  );
}

export function Equipment(step: Step) {
  const { sheet, draft, rules, update } = step;
  function wieldingOf(itemId: string) {
    const weapon = sheet.weapons.find(({ id }) => id === itemId);
    return weapon && `${weapon.skill ?? 'Untrained'} ${weapon.rating}`;
  }
  return (
    <Card title="Equipment" aside={<Left>{`${draft.gearPointsLeft} points left`}</Left>}>
      <ul className="rows">
        {sheet.items.map(({ id, name }) => (
          <Chosen key={id} name={name} detail={wieldingOf(id)} remove={() => update({ removeItemIds: [id] })} />
        ))}
      </ul>
      <Weapons {...step} />
      <Pick
        label="Armor"
        name="armor"
        entries={rules.armor}
        describe={({ soak }) => `soak ${soak}`}
        take={(armor) => update({ armor })}
      />
      <Pick
        label="Shield"
        name="items"
        entries={rules.shields}
        describe={({ soak }) => `soak ${soak}`}
        take={(item) => update({ items: [{ item, type: 'SHIELD', equipped: true }] })}
      />
    </Card>
  );
}
