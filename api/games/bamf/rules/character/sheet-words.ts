import type { SheetWords } from '../../../../kernel/rules/text/sheet-changes';

export const SHEET_WORDS: SheetWords = {
  lists: {
    abilityScores: '',
    skills: '',
    specialAbilities: '',
    martialArts: '',
    items: '',
    effects: '',
    questions: '',
  },
  fields: {
    ...{ current: '', max: 'at most', score: '', rating: '', profile: '', training: '', tal: 'TAL' },
    ...{ ownScore: null, baseSkill: null, contestRoll: null, aptitudeRolls: null, weapons: null, unarmed: null },
    ...{ status: null, draft: null },
  },
};
