// The steps that pick from one of the campaign's catalogs.
import { useState } from 'react';
import { Card } from '../parts/card';
import { Choice } from '../parts/fields';
import { Form } from '../parts/form';
import { counted, dotted } from '../wording';
import { Chosen, Left, type Step } from './step';

interface Props<Entry> {
  label: string;
  name: string;
  entries: Entry[];
  describe: (entry: Entry) => string;
  take: (key: string) => Promise<unknown>;
}

function Pick<Entry extends { key: string; name: string }>({ label, name, entries, describe, take }: Props<Entry>) {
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

export const Equipment = ({ sheet, rules, update }: Step) => (
  <Card title="Equipment">
    <ul className="rows">
      {sheet.items.map(({ id, name }) => (
        <Chosen key={id} name={name} remove={() => update({ removeItemIds: [id] })} />
      ))}
    </ul>
    <Pick
      label="Weapon"
      name="weapons"
      entries={rules.weapons}
      describe={({ damage, speed }) => dotted(`damage ${damage}`, `speed ${speed}`)}
      take={(weapon) => update({ weapons: [{ weapon }] })}
    />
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
