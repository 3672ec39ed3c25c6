import { words, type Language } from '../language.ts';

const te = words('te');

export const dutch: Language = {
  code: 'nl',
  negation: words('niet'),
  articles: words('de het een'),
  prepositions: ['in', 'op', 'van', 'naar', 'met', 'aan', 'voor', 'bij', 'om'],
  hasTwoPerfects: true,
  separablePrefixes: words('aan af bij door in mee na om op over terug thuis toe uit voor weg schoon samen'),
  degreeWords: words('heel erg zeer te zo vrij nogal genoeg veel minder meer hoe helemaal'),
  needsSubject: true,
  questionWords: words('wat wie waar wanneer waarom hoe hoeveel welk welke waarheen waarover waarmee'),
  demonstratives: words('deze dit die dat'),
  possessives: words("mijn jouw je uw zijn haar ons onze jullie hun m'n z'n"),
  leansOn: (word) => (word.relation === 'mark' && te.has(word) ? 'next' : undefined),
  asksByVoice: true,
  senses: {
    time: words(`
      wanneer nu dan toen vandaag gisteren morgen vanavond straks vroeg laat al altijd nooit vaak soms dag dagen
      week weekend maand jaar ochtend middag avond nacht uur minuten lente zomer herfst winter maandag dinsdag
      woensdag donderdag vrijdag zaterdag zondag`),
    place: words('waar hier daar thuis buiten binnen in op naar uit bij onder achter naast tussen'),
    recipient: words('aan'),
    passive: words('word wordt worden werd werden'),
    agent: words('door'),
  },
  writing: { abbreviations: words('mr dr drs prof ir nr mevr dhr st enz bijv blz') },
};
