import type { SpecialAbility } from 'bamf-sdk';
import { Card } from '../../../parts/card';
import { dotted, lasting, spoken } from '../../../wording';
import { Deed } from '../../common/offers';
import { costText, KINDS } from './ability-words';
import type { Part } from './part';
import { useMayRule } from './rulings';
import { AbilityTerms } from './terms';

export function SpecialAbilities(part: Part) {
  const { character, sheet } = part;
  if (sheet.specialAbilities.length === 0) return null;
  const inFight = character.encounter && <span className="hint">In a fight, most are used on your turn</span>;
  return (
    <Card title="Special abilities" aside={inFight}>
      {sheet.specialAbilities.map((ability) => (
        <Ability key={ability.key} ability={ability} {...part} />
      ))}
    </Card>
  );
}

function Ability(props: Part & { ability: SpecialAbility }) {
  const { ability } = props;
  const mayRule = useMayRule(props);
  const { key, name, rating, description, spells, sideEffect } = ability;
  return (
    <div className="ability">
      <header>
        <h3>
          {name} <span className="muted">{rating}</span>
        </h3>
        {mayRule && <AbilityTerms {...props} />}
        <Deed does="use-ability" given={{ ability: key }} title={`Activate ${name}`}>
          Activate
        </Deed>
        <Deed does="check-latent" given={{ ability: key }} title={`Roll ${name}`}>
          Roll
        </Deed>
      </header>
      <p>{description}</p>
      <p className="muted">{termsOf(ability)}</p>
      {sideEffect && <p className="muted">{`${spoken(sideEffect.level)} side effect: ${sideEffect.description}`}</p>}
      {spells.map((spell) => (
        <header key={spell.name}>
          <span>Spell: {spell.name}</span>
          <Deed does="use-ability" given={{ ability: `${key}/${spell.name}` }} title={`Cast ${spell.name}`}>
            Cast
          </Deed>
        </header>
      ))}
    </div>
  );
}

const termsOf = ({
  type,
  hidden,
  baseCost,
  activationCost,
  upkeepCost,
  range,
  durationSeconds,
  sizes,
  choices,
}: SpecialAbility) =>
  dotted(
    costText(activationCost, baseCost),
    upkeepCost === null ? KINDS[type] : `${upkeepCost} to keep up`,
    range && `range ${range}`,
    durationSeconds !== null && `lasts ${lasting(durationSeconds)}`,
    ...sizes.map(({ name, amount, unit }) => `${name} ${amount} ${unit}`),
    ...choices,
    hidden && 'hidden from its player',
  );
