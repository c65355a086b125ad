import { counted, dotted, signed } from '../../../wording';
import { useScoreName } from '../sheet/scores';
import { Catalog } from './catalog';
import type { Step } from './step';

export function Profession({ sheet: { profession }, rules, update, left }: Step & { left: string }) {
  const nameOf = useScoreName();
  const entries = rules.professions.map(({ key, name, cost, years, skills, scoreRises, equipment }) => ({
    key,
    name,
    terms: dotted(`${counted(cost, 'point')} for all of it`, years > 0 && `${counted(years, 'year')} older`),
    about: dotted(
      ...skills.map((skill) => `${skill.name} ${skill.rating}`),
      ...scoreRises.map(({ ability, amount }) => `${nameOf(ability)} ${signed(amount)}`),
      ...equipment.map((item) => item.name),
    ),
    add: () => update({ profession: key }),
    remove: profession?.key === key ? () => update({ profession: null }) : undefined,
  }));
  return <Catalog title="Take a profession" left={left} entries={entries} />;
}
