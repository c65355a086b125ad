// The skills of a draft, as each method changes them.
import type { BamfSkill } from 'bamf-sdk';
import { Action } from '../../../parts/action';
import { NumberField } from '../../../parts/fields';
import { useScoreName } from '../sheet/scores';
import { useAutosave } from './autosave';
import { Chosen, Remove, Saving, type Step } from './step';
import { whole } from './whole';

export const ranking = (skills: readonly BamfSkill[]) => ({ bestSkills: skills.map(({ key }) => ({ skill: key })) });

export function RankedSkills({ sheet: { skills }, update }: Step) {
  const nameOf = useScoreName();
  const raise = (skill: BamfSkill, rank: number) =>
    update(ranking([...skills.slice(0, rank - 1), skill, ...skills.slice(rank - 1).filter((each) => each !== skill)]));
  return (
    <ul className="rows">
      {skills.map((skill, rank) => (
        <li key={skill.key}>
          <span>
            {skill.name} <b>{skill.rating}</b> <small>{nameOf(skill.ability)}</small>
          </span>
          {rank > 0 && (
            <Action className="quiet small" label={`Move up ${skill.name}`} act={() => raise(skill, rank)}>
              Move up
            </Action>
          )}
          <Remove name={skill.name} act={() => update({ removeSkills: [skill.key] })} />
        </li>
      ))}
    </ul>
  );
}

export function BoughtSkills({ characterId, sheet: { skills, profession }, update }: Step) {
  const nameOf = useScoreName();
  const saved = Object.fromEntries(skills.map(({ key, rating }) => [key, rating]));
  const ratings = useAutosave<Partial<Record<string, number | null>>>(
    `${characterId} ratings`,
    saved,
    async (edits) => {
      const changed = Object.entries(edits).filter(([skill, rating]) => skill in saved && rating !== null);
      if (changed.length > 0)
        await update({
          skills: changed.map(([skill, rating]) => ({ skill, rating: whole('A rating', rating ?? null, 1, 100) })),
        });
    },
  );
  if (skills.length === 0 && !profession) return null;
  return (
    <>
      <ul className="rows bought" onBlur={ratings.flush}>
        {profession && (
          <Chosen name={profession.name} detail="Profession" remove={() => update({ profession: null })} />
        )}
        {skills.map(({ key, name, ability, rating }) => (
          <li key={key}>
            <NumberField
              label={name}
              name={key}
              value={ratings.values[key] ?? null}
              onChange={(typed) => ratings.type({ [key]: typed })}
            />
            <small>{nameOf(ability)}</small>
            <Remove
              name={name}
              act={() =>
                update({ removeSkills: [key] }).then(() => ratings.forget({ [key]: ratings.values[key] ?? rating }))
              }
            />
          </li>
        ))}
      </ul>
      <Saving {...ratings} />
    </>
  );
}
