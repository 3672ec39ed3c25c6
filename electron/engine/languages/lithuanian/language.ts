import { FREE_ORDER, table, words, type Language } from '../language.ts';

export const lithuanian: Language = {
  code: 'lt',
  negation: words('ne'),
  prepositions: ['į', 'iš', 'su', 'ant', 'apie', 'prie', 'pas'],
  questionWords: words(
    'kas ką ko kam kuo kur kada kodėl kaip kiek koks kokia kokį kokią kokie kokios kuris kuri kieno',
  ),
  ...FREE_ORDER,
  declinesNames: true,
  spelling: { accents: true, chat: table('db=dabar nzn=nežinau kdl=kodėl zdz=žodžiu ner=nėra') },
  senses: {
    time: words(`
      kada dabar tada šiandien vakar rytoj greitai anksti vėlai jau visada niekada dažnai kartais rytą vakare
      naktį dieną savaitę metais vasarą žiemą`),
    place: words('kur čia ten namie namo į iš ant po prie tarp'),
  },
  writing: {},
};
