import { Card } from '../../../parts/card';
import { dotted } from '../../../wording';
import { costText, KINDS } from '../sheet/ability-words';
import { Catalog } from './catalog';
import { Chosen, Left, type Step } from './step';

export function Abilities({ sheet: { specialAbilities, tal }, draft, rules, update }: Step) {
  const { majorAbilitiesLeft: major, minorAbilitiesLeft: minor } = draft;
  const left = `${major ?? 'Any'} major and ${minor ?? 'any'} minor left`;
  const remove = (key: string) => () => update({ removeSpecialAbilities: [key] });
  const entries = rules.specialAbilities.map(({ key, name, description, type, cost, startingCost, major }) => ({
    key,
    name,
    terms: dotted(
      major ? 'Major' : 'Minor',
      costText(startingCost, cost),
      tal !== null && (startingCost ?? 0) > tal.max && 'more than you have',
      KINDS[type],
    ),
    about: description,
    add: () => update({ specialAbilities: [{ specialAbility: key }] }),
    remove: specialAbilities.some((each) => each.key === key) ? remove(key) : undefined,
  }));
  return (
    <Card title="Special abilities" aside={<Left>{left}</Left>}>
      <p className="muted">
        These are powers beyond the ordinary. Choosing one is free, but using it spends TAL, a store of energy that rest
        and food refill. {tal ? `Yours holds ${tal.max}.` : 'Your scores decide how much you have.'} An ability starts
        at a rating of 1, and costs less TAL as that rises.
      </p>
      <ul className="rows">
        {specialAbilities.map(({ key, name, description, activationCost, baseCost }) => (
          <Chosen
            key={key}
            name={name}
            detail={dotted(costText(activationCost, baseCost), description)}
            remove={remove(key)}
          />
        ))}
      </ul>
      <div className="buttons">
        <Catalog title="Choose abilities" left={left} entries={entries} />
      </div>
    </Card>
  );
}
