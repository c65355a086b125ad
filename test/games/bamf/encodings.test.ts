import iconv from 'iconv-lite';
import { decodeText } from '../../../api/kernel/host/text-decoding';
import { party } from '../../support/spreadsheets';

const csv = (...reasons) => ['Character;Amount;Reason', ...reasons.map((each) => `Mirela;2;${each}`), ''].join('\r\n');
const readings = (text, encoding) => decodeText(iconv.encode(text, encoding), null, null).map((each) => each.text);

const REASONS = [
  [['windows-1252', 'cp850', 'macintosh'], 'Café|déjà vu|Bravo à tous|Très bien|Château pris|Noël|Größe|Rätsel gelöst'],
  [['windows-1252', 'cp850', 'macintosh'], 'Mató al dragón|¡Olé!|Città è bella|Più forte|Missão cumprida|På vakt'],
  [['windows-1252'], 'Pat’s idea|“Nice” move|Paid £5|Half ½|Wait…'],
  [['windows-1250', 'cp852'], 'Zażółć|Zabił smoka|Za odwagę|Skvělý nápad|Vítězství|Hősies tett'],
  [['windows-1254'], 'ağaç|Ejderhayı öldürdü|Savaş|Işık'],
  [['windows-1251', 'cp866'], 'Бой|Да|Победа|Отыгрыш|За храбрость'],
  [['windows-1253'], 'Νίκη|Καλή ιδέα'],
  [['windows-1255'], 'קרב|רעיון טוב'],
  [['windows-1256'], 'نصر|فكرة جيدة'],
  [['windows-1257'], 'Už drąsą|Uzvarēja pūķi'],
  [['cp874'], 'ชัยชนะ'],
  [['cp932'], '竜|勇気|竜を倒した'],
  [['gbk'], '胜利|龙|完成任务'],
  [['big5'], '勝利|好主意'],
  [['cp949'], '승리|좋은 생각'],
];

test.each(REASONS)('in %s, each of %s is read right or is asked about', (encodings, reasons) => {
  for (const encoding of encodings)
    for (const text of reasons.split('|').map((reason) => csv(reason)))
      expect(readings(text, encoding)).toContain(text);
});

test.each([
  ['windows-1252', ['Café']],
  ['windows-1252', ['Drachen getötet', 'Für die Rettung']],
  ['windows-1250', ['Zabił smoka', 'Za odwagę', 'Świetny pomysł', 'Uratował wioskę']],
  ['windows-1251', ['Победа, а также слава']],
  ['cp932', ['竜を倒した']],
  ['windows-1251', [...Array(2000).fill('Wit'), 'Убил дракона и спас деревню']],
])('an ordinary file in %s needs no question (%#)', (encoding, reasons) => {
  expect(readings(csv(...reasons), encoding)).toEqual([csv(...reasons)]);
});

test('a file that is too short to tell is refused with each reading, until its encoding is named', async () => {
  const { send, preview, points } = await party({ names: ['Mirela'] });
  for (const [reason, encoding] of [
    ['Бой', 'windows-1251'],
    ['ağaç', 'windows-1254'],
    ['胜利', 'gb18030'],
    ['Très bien', 'cp850'],
    ['Café', 'macroman'],
    ['Perché sì', 'windows-1252'],
  ]) {
    const file = iconv.encode(csv(reason), encoding);
    await expect(preview(file)).toBeRefused('BAD_USER_INPUT', 'encoding', new RegExp(`${encoding} \\("${reason}"\\)`));
    await expect(send(file)).toBeRefused('BAD_USER_INPUT', 'encoding', /too few letters.*Name the encoding/);
    await expect(preview(file)).rejects.toMatchObject({
      violations: [{ choices: expect.arrayContaining([{ value: encoding, label: reason }]) }],
    });
    expect(await preview(file, { encoding })).toMatchObject({ encoding, awards: [{ reason }] });
  }
  expect(await points()).toEqual([0]);
});

test('the name of a character settles a code page, unless those that spell it differ in another cell', async () => {
  const { preview } = await party({ names: ['Zoë'] });
  const file = (reason) => iconv.encode(`Character,Amount,Reason\r\nZoë,2,${reason}`, 'windows-1252');
  expect(await preview(file('Wit'))).toMatchObject({ encoding: 'windows-1252', problems: [] });
  await expect(preview(file('Città'))).toBeRefused('BAD_USER_INPUT', 'encoding', /"Città".*"Cittŕ"/);
});
