import { words, type Language } from '../language.ts';

export const swedish: Language = {
  code: 'sv',
  negation: words('inte ej icke'),
  articles: words('en ett den det de'),
  prepositions: ['i', 'på', 'till', 'för', 'med', 'av', 'om'],
  degreeWords: words('mycket för så ganska väldigt mer mest mindre lite hur helt rätt'),
  needsSubject: true,
  questionWords: words('vad vem vems var vart varifrån när varför hur vilken vilket vilka'),
  demonstratives: words('denna detta dessa denne'),
  asksByVoice: true,
  senses: {
    time: words(`
      när nu då idag igår imorgon ikväll snart tidigt sent redan alltid aldrig ofta ibland dag dagar går vecka
      veckan månad år morgon morgonen kväll kvällen natt klockan timme minuter sommar sommaren vinter vintern
      måndag tisdag onsdag torsdag fredag lördag söndag`),
    place: words('var här där hemma hem ute inne i på till från vid under bakom mellan hos'),
    recipient: words('till åt'),
  },
  writing: { abbreviations: words('kl dvs osv resp prof dr kap sid') },
};
