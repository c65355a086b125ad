import { controls, useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { Values } from '../../../parts/figures';
import { counted, spoken } from '../../../wording';
import { Effects, SpecialAbilities } from './abilities';
import { Belongings, MartialArts, Story } from './background';
import { Rating } from './check';
import type { SheetProps } from '../../look';
import { Draft } from '../builder/draft';
import { Award } from './award';
import { Pools } from './pools';
import { Spend } from './spend';
import { Weapon } from './weapon';

export function Sheet({ character }: Pick<SheetProps, 'character'>) {
  const seat = useSeat();
  const sheet = character.bamf;
  if (!sheet) return null;
  const characterId = sheet.status === 'IN_PLAY' && controls(seat, character) ? character.id : null;
  const abilities = seat.campaign.bamf?.settings.abilitySets.flatMap((set) => set.abilities);
  const nameOf = (ability: string) => abilities?.find(({ key }) => key === ability)?.name ?? spoken(ability);
  return (
    <div className="sheet">
      {sheet.draft && <Draft character={character} />}
      <div className="buttons">
        {characterId && seat.gameMaster && <Award characterId={characterId} />}
        {characterId && <Spend characterId={characterId} sheet={sheet} />}
      </div>
      <section className="card vitals" aria-label="Vitals">
        <Pools sheet={sheet} />
        <Values
          look="figures"
          values={{
            'Combat speed': sheet.combatSpeed,
            Evasion: sheet.evasion,
            Soak: sheet.soak,
            Fatigue: spoken(sheet.fatigue),
            Load: spoken(sheet.encumbrance),
            'Plus points': sheet.plusPoints,
            'Seconds left': sheet.condition.seconds,
          }}
        />
      </section>
      <Card title="Ability scores" aside={characterId && <span className="hint">Choose any number to roll it</span>}>
        <div className="scores">
          {sheet.abilityScores.map(({ key, score, baseSkill, contestRoll, aptitudeRolls }) => (
            <Rating key={key} className="score" characterId={characterId} name={nameOf(key)} of={{ ability: key }}>
              <span>{nameOf(key)}</span> <b>{score}</b>{' '}
              <small>
                base {baseSkill} · contest {contestRoll}
                <br />
                {counted(aptitudeRolls, 'aptitude roll')}
              </small>
            </Rating>
          ))}
        </div>
      </Card>
      <div className="columns">
        <Card title="Weapons">
          {[...sheet.weapons, sheet.unarmed].map((weapon, index) => (
            <Weapon
              key={index}
              weapon={weapon}
              carried={sheet.items.find(({ id }) => 'id' in weapon && id === weapon.id)?.weapon}
            />
          ))}
        </Card>
        <Card title="Skills">
          {sheet.skills.length === 0 && <p className="muted">None.</p>}
          {sheet.skills.map(({ key, name, rating, ability }) => (
            <Rating key={key} className="skill" characterId={characterId} name={name} of={{ skill: key }}>
              <span>{name}</span> <small>{nameOf(ability)}</small> <b>{rating}</b>
            </Rating>
          ))}
        </Card>
        <SpecialAbilities characterId={characterId} sheet={sheet} />
        <Effects characterId={characterId} sheet={sheet} />
        <MartialArts sheet={sheet} />
        <Belongings sheet={sheet} />
        <Story sheet={sheet} />
      </div>
    </div>
  );
}
