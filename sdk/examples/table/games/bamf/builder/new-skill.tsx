import { useState } from 'react';
import { useKept } from '../../../data/kept';
import { Dialog } from '../../../parts/dialog';
import { Choice, NumberField, TextField } from '../../../parts/fields';
import { Form } from '../../../parts/form';
import { dotted } from '../../../wording';
import { scoresOf, useScoreName } from '../sheet/scores';
import { Catalog, type Entry } from './catalog';
import { ranking } from './skill-lists';
import type { Step } from './step';
import { whole } from './whole';

const USUAL_RATING = 50;

export function NewSkill({ ranked, left, full, ...step }: Step & { ranked: boolean; left: string; full: boolean }) {
  const { characterId, sheet, settings, rules, update } = step;
  const nameOf = useScoreName();
  const [rating, setRating] = useState<number | null>(USUAL_RATING);
  const [own, keep, drop] = useKept<{ skill: string; ability: string | null }>(`${characterId} own skill`, {
    skill: '',
    ability: null,
  });

  async function add(wanted: { skill: string; ability?: string | null }) {
    if (full) throw new Error('You have named all that you may. Remove one first.');
    await update(
      ranked
        ? { bestSkills: [...ranking(sheet.skills).bestSkills, wanted] }
        : { skills: [{ ...wanted, rating: whole('A rating', rating, 1, rules.highestStartingSkill) }] },
    );
  }
  // By key, since some names stand in two categories. A specialty has only its name.
  const entries = rules.skills.flatMap(({ key, name, category, ability, specialties }) =>
    [
      [key, name] as const,
      ...(specialties ?? []).map((each) => [`${name} (${each})`, `${name} (${each})`] as const),
    ].map(([skill, label]): Entry => {
      const held = sheet.skills.find((each) => each.key === skill || each.name === skill);
      return {
        key: skill,
        name: label,
        terms: dotted(category, nameOf(ability)),
        add: () => add({ skill }),
        remove: held && (() => update({ removeSkills: [held.key] })),
      };
    }),
  );
  const ratingField = !ranked && (
    <NumberField label="Rating" name="skills.0.rating" value={rating} onChange={setRating} />
  );
  return (
    <>
      <Catalog title="Add skills" left={left} entries={entries}>
        {ratingField}
      </Catalog>
      <Dialog title="Make up a skill">
        {(close) => (
          <Form submit="Add skill" onSubmit={() => add(own).then(drop).then(close)}>
            <p className="muted">
              For anything that the list lacks. One named for a weapon or its family, such as Sword, Bow or Pistol,
              wields it.
            </p>
            <TextField
              label="Skill"
              name={`${ranked ? 'bestSkills' : 'skills'}.*.skill`}
              value={own.skill}
              onChange={(skill) => keep({ ...own, skill })}
            />
            <Choice
              label="Governing ability"
              name={`${ranked ? 'bestSkills' : 'skills'}.*.ability`}
              value={own.ability}
              onChange={(ability) => keep({ ...own, ability })}
              options={[[null, 'As the rules say'], ...scoresOf(settings).map(({ key, name }) => [key, name] as const)]}
            />
            {ratingField}
          </Form>
        )}
      </Dialog>
    </>
  );
}
