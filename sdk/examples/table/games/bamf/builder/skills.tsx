import { useKept } from '../../../data/kept';
import { saveUnsaved } from '../../../data/unsaved';
import { Card } from '../../../parts/card';
import { counted } from '../../../wording';
import { type Method, Methods } from './methods';
import { NewSkill } from './new-skill';
import { Profession } from './profession';
import { BoughtSkills, RankedSkills, ranking } from './skill-lists';
import { Left, pointsText, type Step } from './step';

export function Skills(step: Step) {
  const { characterId, sheet, draft, settings, rules, update } = step;
  const mostRanked = rules.bestSkillBonuses.length;
  const { skills, profession } = sheet;
  const { skillMethods, skillPoints, professions } = settings.creation;
  const mayBuy = skillMethods.includes('METHOD_II');
  // The sheet shows the method only once it has a skill.
  const [wantsRanks, setWantsRanks] = useKept(`${characterId} ranks skills`, false);
  const ranked = !mayBuy || (skills.length > 0 ? draft.skillsRanked : wantsRanks && skillMethods.includes('METHOD_I'));

  const buying: Method = {
    name: 'Spend points',
    about: `Share ${skillPoints} points among any skills. Each costs its rating, and none starts above ${rules.highestStartingSkill}.`,
    chosen: !ranked,
    warning: false,
    async take() {
      setWantsRanks(false);
      if (skills.length > 0)
        await update({ skills: skills.map(({ key, rating }) => ({ skill: key, rating })), allowFaults: true });
    },
  };
  const naming: Method = {
    name: `Name your best ${mostRanked}`,
    about: 'The quick way: list them best first, and their ratings follow from your scores.',
    chosen: ranked,
    warning:
      skills.length > 0 &&
      `Your first ${mostRanked} skills get new ratings by their order. Any others are removed${profession ? ', and so is the profession' : ''}.`,
    async take() {
      await Promise.allSettled([saveUnsaved()]);
      if (skills.length > 0) await update({ ...ranking(skills.slice(0, mostRanked)), profession: null });
      setWantsRanks(true);
    },
  };
  const left = ranked
    ? `${counted(mostRanked - skills.length, 'skill')} to name`
    : pointsText(draft.skillPointsLeft ?? 0);
  return (
    <Card title="Skills" aside={<Left>{left}</Left>}>
      <p className="muted">
        A skill’s rating is your chance in a hundred at a task of average difficulty. Ratings rise in play.
      </p>
      <Methods
        label="How to get skills"
        methods={skillMethods.map((method) => (method === 'METHOD_I' ? naming : buying))}
      />
      {ranked ? <RankedSkills {...step} /> : <BoughtSkills {...step} />}
      <div className="buttons">
        <NewSkill {...step} ranked={ranked} left={left} full={ranked && skills.length >= mostRanked} />
        {!ranked && professions && <Profession {...step} left={left} />}
      </div>
    </Card>
  );
}
