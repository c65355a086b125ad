import { Objections, refuse } from '../../../../kernel/rules/refusal';
import { lookUp } from '../../../../kernel/rules/text/names';
import { counted } from '../../../../kernel/rules/text/wording';
import { requireCan } from '../character/readiness';
import type { GemSession } from '../character/sheet';
import type { ChaosCharacter, ChaosScene } from '../types';
import { GEMS, type GemTrigger, GIFT_GEMS, TRIGGERS } from './triggers';

// Gems are a player's, and lie on the ledger of the character that the player brought. So whatever is once a session
// is once for all of that player's characters.

/** Three sessions' worth of every trigger. */
const MOST_UNDATED = 21;
const HOUR = 3_600_000;

const recordsOf = (characters: readonly ChaosCharacter[], session: number): GemSession[] =>
  characters.flatMap(({ sheet }) => sheet.gemSessions).filter(({ number }) => number === session);

/** The record to write in, for whoever plays the character. It takes the place of theirs from an earlier session. */
function openRecord(character: ChaosCharacter, session: number): GemSession {
  const { sheet, player } = character;
  const isTheirs = (each: GemSession) => each.player === player;
  const record = recordsOf([character], session).find(isTheirs) ?? {
    player,
    number: session,
    earned: [],
    hasGiven: false,
    undated: sheet.gemSessions.find(isTheirs)?.undated ?? [],
  };
  sheet.gemSessions = [...sheet.gemSessions.filter((each) => !isTheirs(each)), record];
  return record;
}

const held = ({ balances }: ChaosCharacter, currency: string): number => balances[currency] ?? 0;

function requirePlayed(scene: ChaosScene, character: ChaosCharacter, field: string): void {
  requireCan(scene, { character }, 'KEEP_TOKENS', field);
  if (character.player === null)
    refuse('RULE_VIOLATION', field, `Gems are for players, and nobody plays ${scene.nameOf(character)}.`);
}

function requireGems(scene: ChaosScene, character: ChaosCharacter, cost: number, field: string): void {
  if (held(character, GEMS) >= cost) return;
  const more = held(character, GIFT_GEMS) > 0 ? `, and ${held(character, GIFT_GEMS)} that can only be given` : '';
  refuse(
    'RULE_VIOLATION',
    field,
    `That costs ${counted(cost, 'gem')}; ${scene.nameOf(character)} has ${held(character, GEMS)}${more}.`,
  );
}

export function awardGems(
  scene: ChaosScene,
  characters: readonly ChaosCharacter[],
  triggers: readonly GemTrigger[],
  { session, everyone }: { session: number; everyone: readonly ChaosCharacter[] },
): void {
  if (new Set(triggers).size < triggers.length) refuse('BAD_USER_INPUT', 'triggers', 'A trigger is listed twice.');
  const earners = (trigger: GemTrigger) =>
    recordsOf(everyone, session).filter(({ earned }) => earned.includes(trigger));
  const objections = new Objections();
  if (triggers.includes('FIRST_TO_ARRIVE') && characters.length + earners('FIRST_TO_ARRIVE').length > 1)
    objections.add('RULE_VIOLATION', 'triggers', `Only one player is the first to arrive at play session ${session}.`);
  characters.forEach((character, index) => {
    const field = `characterIds.${index}`;
    const object = (fault: string) =>
      objections.add('RULE_VIOLATION', field, `The player of ${scene.nameOf(character)} ${fault}.`);
    const isTheirs = ({ player }: Pick<GemSession, 'player'>) => player !== null && player === character.player;
    objections.attempt(() => requirePlayed(scene, character, field));
    if (characters.slice(0, index).some(isTheirs)) object('is listed twice');
    for (const trigger of triggers.filter((each) => earners(each).some(isTheirs)))
      object(`has had the gem for ${TRIGGERS[trigger]} in play session ${session}`);
  });
  objections.throwIfAny();

  for (const character of characters) {
    const record = openRecord(character, session);
    record.earned.push(...triggers);
    const undated = triggers.map((trigger) => ({ trigger, at: scene.now }));
    record.undated = [...(record.undated ?? []), ...undated].slice(-MOST_UNDATED);
    for (const trigger of triggers) earn(scene, character, trigger);
  }
}

const currencyOf = (trigger: GemTrigger): string => (trigger === 'BACK_FROM_A_BREAK' ? GIFT_GEMS : GEMS);

function earn(scene: ChaosScene, character: ChaosCharacter, trigger: GemTrigger, dated?: Dated): void {
  const currency = currencyOf(trigger);
  const deed = TRIGGERS[trigger] + (trigger === 'ON_TIME' ? ` (${scene.campaign.settings.startTime})` : '');
  const reason = dated ? `${deed} on ${dated.date}` : deed;
  const from = dated && { integration: dated.integration, source: attendanceSource(dated.date, trigger) };
  const balance = scene.post(character, currency, 1, reason, from);
  const giftOnly = currency === GIFT_GEMS;
  scene.emit({ type: 'GEMS_AWARDED', target: character.id, amount: 1, giftOnly, balance, reason });
}

interface Dated {
  date: string;
  integration: string | undefined;
}

export const attendanceSource = (date: string, trigger: GemTrigger): string => `attendance:${date}:${trigger}`;

/** The gems that `awardGems` gave while it was that date somewhere on Earth, since a campaign has no time zone. `midnight` is its start in UTC. */
export function handedOutOn(date: string, midnight: number, everyone: readonly ChaosCharacter[]) {
  return everyone.flatMap((character) =>
    character.sheet.gemSessions.flatMap((record) =>
      (record.undated ?? [])
        .filter(({ at }) => at >= midnight - 14 * HOUR && at < midnight + 36 * HOUR)
        .map((gem) => ({ character, record, gem, member: record.player, source: attendanceSource(date, gem.trigger) })),
    ),
  );
}

/** Takes such a gem for that day's, and for no other's. A line of no gems says so in the ledger. */
export function dateGem(
  scene: ChaosScene,
  { character, record, gem, source }: ReturnType<typeof handedOutOn>[number],
  { date, integration }: Dated,
): void {
  record.undated = (record.undated ?? []).filter((each) => each !== gem);
  const reason = `${TRIGGERS[gem.trigger]} on ${date}, awarded already`;
  scene.post(character, currencyOf(gem.trigger), 0, reason, { integration, source });
}

/** For a day's gem, which the ledger shows to be unpaid. It counts in the live session too, so that a gift is owed for it. */
export function awardAttendanceGem(
  scene: ChaosScene,
  character: ChaosCharacter,
  trigger: GemTrigger,
  { session, ...dated }: Dated & { session: number },
): void {
  const { earned } = openRecord(character, session);
  if (!earned.includes(trigger)) earned.push(trigger);
  earn(scene, character, trigger, dated);
}

/** Gems that can only be given go first, and arrive as ordinary ones. */
export function giveGems(
  scene: ChaosScene,
  giver: ChaosCharacter,
  recipient: ChaosCharacter,
  { amount, reason, session }: { amount: number; reason: string | null; session: number },
): void {
  requirePlayed(scene, giver, 'characterId');
  requirePlayed(scene, recipient, 'recipientId');
  if (giver.player === recipient.player) refuse('RULE_VIOLATION', 'recipientId', 'A gem is given to another player.');
  const all = held(giver, GEMS) + held(giver, GIFT_GEMS);
  if (amount > all)
    refuse('RULE_VIOLATION', 'amount', `${scene.nameOf(giver)} has ${counted(all, 'gem')}, and cannot give ${amount}.`);

  // A ledger's words are fixed, so they name nobody who may later be hidden.
  const line = reason === null ? 'a gift' : `a gift: ${reason}`;
  const giftOnly = Math.min(amount, held(giver, GIFT_GEMS));
  if (giftOnly > 0) scene.post(giver, GIFT_GEMS, -giftOnly, line);
  if (amount > giftOnly) scene.post(giver, GEMS, giftOnly - amount, line);
  const balance = scene.post(recipient, GEMS, amount, line);
  openRecord(giver, session).hasGiven = true;
  scene.emit({ type: 'GEMS_GIVEN', actor: giver.id, target: recipient.id, amount, balance, reason });
}

function pay(scene: ChaosScene, character: ChaosCharacter, cost: number, reason: string, element: string | null): void {
  const balance = scene.post(character, GEMS, -cost, reason);
  scene.emit({ type: 'GEMS_SPENT', actor: character.id, amount: cost, balance, reason, element });
}

export function spendGems(scene: ChaosScene, character: ChaosCharacter, wanted: string): void {
  requireCan(scene, { character }, 'KEEP_TOKENS');
  const { name, cost, element } = lookUp(scene.campaign.settings.gemSpends, wanted, 'use of gems', 'spend');
  requireGems(scene, character, cost, 'spend');
  pay(scene, character, cost, name, element);
}

/**
 * Refuses now if a reroll is wanted and cannot be paid for. The function that it returns is for after a failure: it
 * pays, once, and says whether it did.
 */
export function secondChance(
  scene: ChaosScene,
  character: ChaosCharacter,
  wanted: boolean | null | undefined,
): () => boolean {
  if (!wanted) return () => false;
  const cost = scene.campaign.settings.figures.gemRerollCost;
  if (cost === 0) refuse('RULE_VIOLATION', 'rerollWithGem', 'In this campaign gems buy no rerolls.');
  requireGems(scene, character, cost, 'rerollWithGem');
  let used = false;
  return () => {
    if (used) return false;
    pay(scene, character, cost, 'a reroll', null);
    return (used = true);
  };
}

/** The game master's way round every rule above. */
export function adjustGems(
  scene: ChaosScene,
  character: ChaosCharacter,
  { amount, giftOnly, reason }: { amount: number; giftOnly: boolean; reason: string },
): void {
  const currency = giftOnly ? GIFT_GEMS : GEMS;
  if (amount === 0) refuse('BAD_USER_INPUT', 'amount', 'Say how many gems: 0 changes nothing.');
  if (held(character, currency) + amount < 0)
    refuse(
      'RULE_VIOLATION',
      'amount',
      `${scene.nameOf(character)} has ${held(character, currency)}, and cannot lose ${-amount}.`,
    );
  const balance = scene.post(character, currency, amount, reason);
  scene.emit({ type: 'GEMS_AWARDED', target: character.id, amount, giftOnly, balance, reason });
}

/** Everyone who earned a gem in the session owes another player one. */
export function remindOfGifts(scene: ChaosScene, session: number, everyone: readonly ChaosCharacter[]): void {
  const records = recordsOf(everyone, session);
  const owing = new Set(records.map(({ player }) => player));
  for (const { player, hasGiven } of records) if (hasGiven) owing.delete(player);
  for (const player of owing) {
    // The event names a player by a character: the one that earned the gem, unless it has changed hands.
    const theirs = everyone.filter((each) => player !== null && each.player === player);
    const named = theirs.find((each) => recordsOf([each], session).length > 0) ?? theirs[0];
    if (named) scene.emit({ type: 'GIFT_OWED', target: named.id, session });
  }
}
