import { declined, declinedBy, fixed, tagBy, valuesOf, withEndings, type Recipe } from './recipe.ts';

// prettier-ignore
const NOUN_VALUES = {
  OF: 'Definite=Ind', BF: 'Def', SIN: 'Sing', PLU: 'Plur', NOM: 'Nom', GEN: 'Gen', MNOM: 'Nom', MGEN: 'Gen',
  NMNOM: 'Nom', NMGEN: 'Gen', UTR: 'Com', NEU: 'Neut', NON: 'Com/Neut',
};
// prettier-ignore
const VERB_VALUES = {
  INF: 'Inf Act', PRS: 'Fin Ind Pres Act', PRT: 'Fin Ind Past Act', SUP: 'Sup Act', IMP: 'Fin Imp Act', PF: 'Pass',
  KON: 'Fin Sub Act marked', PREPC: 'Part Pres', PPC: 'Part Past', UTR: 'Com Sing', NEU: 'Neut Sing', PLU: 'Plur',
};
// prettier-ignore
const ADJECTIVE_VALUES = {
  PU: 'Pos Definite=Ind Com Sing', PN: 'Pos Definite=Ind Neut Sing', P: 'Pos Plur', BF: 'Pos Def Sing',
  M: 'Pos Def Sing marked', K: 'Cmp', S: 'Degree=Sup Definite=Ind', 'S:BF': 'Degree=Sup Def',
};
const TAGS = { PROPN: /^PM/, ADV: /^AB/, ADP: /^PP/, PRON: /^PN/, INTJ: /^IN/ };
const GENDERS = ['Com Sing', 'Neut Sing', 'Plur'];
const DEMONSTRATIVES = 'denna detta dessa, vilken vilket vilka, någon något några, ingen inget inga';

export const swedish: Recipe = {
  jar: 'language-sv-6.8.jar',
  dictionary: 'swedish',
  features: {
    VerbForm: 'Fin Inf Part Sup',
    Mood: 'Ind Sub Imp',
    Tense: 'Pres Past',
    Voice: 'Act Pass',
    Person: '1 2 3',
    Number: 'Sing Plur',
    Gender: 'Com Neut',
    Case: 'Nom Acc Gen',
    Definite: 'Def Ind',
    Degree: 'Pos Cmp Sup',
  },
  cellsOf(tag) {
    const [head, ...parts] = tag.split(':');
    if (head === 'NN') return [`NOUN ${valuesOf(parts, NOUN_VALUES)}`];
    if (head === 'JJ') return [`ADJ ${valuesOf([parts.slice(0, 2).join(':')], ADJECTIVE_VALUES)}`];
    // A participle's plural is its definite form too.
    if (tag === 'VB:PPC:PLU') return ['VERB Part Past Plur', 'VERB Part Past Def Sing'];
    return [head === 'VB' ? `VERB ${valuesOf(parts, VERB_VALUES)}` : tagBy(tag, TAGS)];
  },
  standingOf({ form, lemma, tag, features, rivals }) {
    // "Vara", to last, is filed with "vara", to be.
    if (lemma === 'vara' && tag === 'VERB' && form.startsWith('vara') && rivals.length > 0) return 'marked';
    const isMasculine = features.Degree === 'Sup' && rivals.includes(form.replace(/e$/, 'a'));
    return isMasculine ? 'marked' : undefined;
  },
  listed: [
    ...declinedBy('DET', GENDERS, {
      Def: 'den det de',
      'Definite=Ind': 'en ett',
      '': `${DEMONSTRATIVES}, ${withEndings('mi di si', '~n ~tt ~na')}, ${withEndings('vår er all sådan', '~ ~t ~a')},
        annan annat andra, varje varje`,
    }),
    ...fixed('DET', { '': 'hans hennes dess deras', Plur: 'många flera båda' }),
    ...fixed('NUM', { Plur: 'två tre fyra fem sex sju åtta nio tio elva tolv tjugo' }),
    ...declinedBy('PRON', ['Nom', 'Acc'], {
      '1 Sing': 'jag mig/mej*',
      '2 Sing': 'du dig/dej*',
      '3 Sing Com': 'han honom, hon henne, hen hen, den den, man en',
      '3 Sing Neut': 'det det',
      '1 Plur': 'vi oss',
      '2 Plur': 'ni er',
      '3 Plur': 'de/dom* dem/dom*',
      3: '- sig/sej*',
    }),
    ...declined('PRON 3', GENDERS, DEMONSTRATIVES),
  ],
  models: { VERB: 'arbet-a ring-a köp-a tro', NOUN: 'bil flick-a pojk-e bord märk-e', ADJ: 'fin' },
};
