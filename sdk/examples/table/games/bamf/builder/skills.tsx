import { useState } from 'react';
import { Card } from '../../../parts/card';
import { Choice, NumberField, TextField } from '../../../parts/fields';
import { Form } from '../../../parts/form';
import { counted, dotted } from '../../../wording';
import { Chosen, Left, type Step } from './step';

export function Skills({ sheet, draft: { skillPointsLeft, skillBonusesLeft }, settings, rules, update }: Step) {
  const [skill, setSkill] = useState('');
  const [rating, setRating] = useState<number | null>(null);
  const [ability, setAbility] = useState<string | null>(null);
  // Under Method I a skill has no rating of its own: it takes the next rank.
  const ranked = skillBonusesLeft !== null && rating === null;
  async function add() {
    const earlier = sheet.skills.map(({ key, ability }) => ({ skill: key, ability }));
    await update(ranked ? { bestSkills: [...earlier, { skill, ability }] } : { skills: [{ skill, rating, ability }] });
    setSkill('');
    setRating(null);
    setAbility(null);
  }
  const path = ranked ? `bestSkills.${sheet.skills.length}` : 'skills.0';
  const left = dotted(
    skillPointsLeft !== null && `${counted(skillPointsLeft, 'point')} left`,
    skillBonusesLeft && `${counted(skillBonusesLeft.length, 'rank')} left`,
  );
  return (
    <Card title="Skills" aside={<Left>{left}</Left>}>
      <ul className="rows">
        {sheet.skills.map(({ key, name, rating }) => (
          <Chosen key={key} name={name} detail={rating} remove={() => update({ removeSkills: [key] })} />
        ))}
      </ul>
      {skillPointsLeft !== null && skillBonusesLeft && (
        <p className="muted">Buy ratings with points, or leave them out and name your skills best first.</p>
      )}
      <Form inline submit="Add skill" onSubmit={add}>
        <TextField
          label="Skill"
          name={`${path}.skill`}
          value={skill}
          onChange={setSkill}
          hints={rules.skills.map(({ name }) => name)}
        />
        {skillPointsLeft !== null && (
          <NumberField label="Rating" name={`${path}.rating`} value={rating} onChange={setRating} />
        )}
        <Choice
          label="Governed by"
          name={`${path}.ability`}
          value={ability}
          onChange={setAbility}
          options={[
            [null, 'As in the book'],
            ...settings.abilitySets.flatMap((set) => set.abilities).map(({ key, name }) => [key, name] as const),
          ]}
        />
      </Form>
    </Card>
  );
}
