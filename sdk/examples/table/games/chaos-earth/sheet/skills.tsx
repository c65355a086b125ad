import { Card } from '../../../parts/card';
import { dotted, signed, spoken } from '../../../wording';
import { Line, Terms, Untrained } from '../../common/lines';
import { Deed } from '../../common/offers';
import { AFFINITY_HELP, nameOf, SPECIALTIES } from '../wording';
import type { Part } from './part';

const SKILL_TERMS = {
  Perception: 'A d20 roll to notice something. The game master usually makes it for you, in secret.',
  Watch: 'Say beforehand that you keep a lookout, and with which skill, and it adds to your perception.',
  Paranoia: 'A further bonus on watch, for a player who will act the part.',
  Luck: 'A roll for pure chance. An affinity for luck turns long odds into even ones, for good or ill.',
};

export const Skills = ({ sheet: { skills, watch }, rules: { catalog } }: Part) => (
  <Card title="Skills" aside={<Deed does="learn-in-play">Learn</Deed>}>
    <p className="hint">A skill succeeds on a d100 at or under its percentage.</p>
    <ul className="lines">
      {skills.map(({ key, name, percent, bonus, perLevel }) => (
        <Line
          key={key}
          name={name}
          figure={`${percent}%`}
          detail={dotted(`${signed(perLevel)}% a level`, bonus !== 0 && `${signed(bonus)}% of your own`)}
          offer={{ does: 'check-skill', given: { skill: key } }}
        />
      ))}
    </ul>
    {watch && (
      <p className="advice">
        {dotted(
          'On watch',
          watch.skill && `with ${nameOf(catalog, watch.skill)}`,
          watch.paranoia > 0 && `paranoia ${watch.paranoia}`,
        )}
      </p>
    )}
    <div className="buttons">
      <Deed does="check-perception">Roll perception</Deed>
      <Deed does="check-luck">Roll luck</Deed>
      <Deed does={watch ? 'end-watch' : 'keep-watch'}>{watch ? 'End the watch' : 'Keep watch'}</Deed>
    </div>
    <Untrained skills={catalog.skills.filter(({ key }) => !skills.some((own) => own.key === key))}>
      The chance is slim at best: it takes an affinity, or something that everyone has seen done.
    </Untrained>
    <Terms terms={SKILL_TERMS} />
  </Card>
);

const GIFT_TERMS = {
  WP: 'A weapon proficiency. It allows aimed and called shots, and adds a bonus that grows with your level.',
  Affinity: AFFINITY_HELP,
};

export const Gifts = ({ sheet, rules: { catalog } }: Part) => (
  <Card title="Training and gifts" aside={<Deed does="affinity-in-play">Set an affinity</Deed>}>
    <ul className="lines">
      {sheet.trained && <Line name="Hand-to-hand combat" detail={SPECIALTIES.trained} />}
      {sheet.proficiencies.map((key) => (
        <Line key={key} name={`WP ${nameOf(catalog, key)}`} />
      ))}
      {sheet.sniper && <Line name="Sniper" detail={SPECIALTIES.sniper} />}
      {sheet.pairedWeapons && <Line name="WP Paired" detail={SPECIALTIES.paired} />}
      {sheet.sharpshooter.map((key) => (
        <Line key={key} name={`${nameOf(catalog, key)} sharpshooter`} detail={SPECIALTIES.sharpshooter} />
      ))}
      {sheet.affinities.map(({ tag, grade }) => (
        <Line key={tag} name={`Affinity: ${nameOf(catalog, tag)}`} figure={spoken(grade)} />
      ))}
    </ul>
    <Terms terms={GIFT_TERMS} />
  </Card>
);
