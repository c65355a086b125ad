import type { BamfFatigue, BamfSheet, Pool } from 'bamf-sdk';
import { Values } from '../../../parts/figures';
import { lasting, spoken } from '../../../wording';
import { Deed, useOffered } from '../../common/offers';
import { Glossary } from './glossary';
import type { Part } from './part';
import { Pools } from './pools';
import { Overrule, useMayRule } from './rulings';

const TIREDNESS: Record<BamfFatigue, string | null> = {
  FRESH: null,
  FATIGUED: 'Fatigued by low TAL: rolls are harder and turns come slower. Rest, sleep and food bring TAL back.',
  TAXED: 'Taxed by very low TAL: rolls are much harder, and staying awake is an effort.',
  SPENT: 'Spent: no attacking or exertion until some TAL is back.',
};

const isShort = (pool: Pool | null) => pool !== null && pool.current < pool.max;
const isHurt = (sheet: BamfSheet) => isShort(sheet.surfaceHitPoints) || isShort(sheet.deepHitPoints);

function healthOf(sheet: BamfSheet): string | null {
  const { state, seconds } = sheet.condition;
  const when = seconds === null ? '' : ` in ${lasting(seconds)}`;
  if (state === 'DEAD') return 'Dead.';
  if (state === 'DYING') return `Dying: death comes${when}, unless someone helps.`;
  if (state === 'UNCONSCIOUS') return `Unconscious, and will come round${when}.`;
  return isHurt(sheet)
    ? 'Wounded. As game time passes, surface wounds mend by the hour and deep ones by the day.'
    : null;
}

export function Vitals({ spending, onSpend, ...part }: Part & { spending: boolean; onSpend: () => void }) {
  const { character, sheet } = part;
  const { id, name } = character;
  const offered = useOffered();
  const mayRule = useMayRule(part);
  const notices = [healthOf(sheet), TIREDNESS[sheet.fatigue], sheet.offered && 'Ready-made, for any player to claim.'];
  return (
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
          'Plus points': character.extra ? null : sheet.plusPoints,
        }}
      />
      <div className="buttons">
        <Deed does="claim-character" given={{ character: id }} className="small primary">
          Claim
        </Deed>
        {offered({ does: 'improve-score' }) && (
          <button type="button" className="small" aria-expanded={spending} onClick={onSpend}>
            Spend
          </button>
        )}
        <Deed does="award" given={{ characters: id }} title={`Award ${name} plus points`}>
          Award
        </Deed>
        <Deed does="damage" given={{ characters: id }} title={`Damage ${name}`}>
          Damage
        </Deed>
        <Deed does="add-effect" given={{ character: id }} title={`Add an effect to ${name}`}>
          Add an effect
        </Deed>
        {isHurt(sheet) && (
          <Deed does="heal" given={{ character: id }}>
            Heal in full
          </Deed>
        )}
        {mayRule && <Overrule {...part} />}
      </div>
      {notices.filter(Boolean).map((notice) => (
        <p className="advice" key={String(notice)}>
          {notice}
        </p>
      ))}
      <Glossary />
    </section>
  );
}
