import type { grammar as english } from '../en/grammar.ts';
import type { Translated } from '../translated.ts';

export const grammar: Translated<typeof english> = {
  constructions: {
    'object-pronoun': {
      title: 'Pronom complément et verbe',
      mover: 'le pronom complément',
      anchor: 'le verbe',
      ruleOfThumb: 'Des mots comme « le » et « lui » peuvent avoir une place à part, différente de celle d’un nom.',
    },
    'pronoun-and-infinitive': {
      title: 'Pronom complément et infinitif',
      mover: 'le pronom complément',
      anchor: 'l’infinitif ou le participe dont il dépend',
      ruleOfThumb: 'Avec deux verbes, cherchez celui dont dépend le pronom. Il peut changer de côté avec un infinitif.',
    },
    'pronoun-in-command': {
      title: 'Pronom complément à l’impératif',
      mover: 'le pronom complément',
      anchor: 'le verbe',
      context: 'À l’impératif',
      ruleOfThumb: 'L’impératif a sa propre règle pour les pronoms, et l’impératif négatif en a souvent une autre.',
    },
    object: {
      title: 'Complément d’objet et verbe',
      mover: 'le complément d’objet',
      anchor: 'le verbe',
      ruleOfThumb: 'Trouvez le verbe, puis demandez « quoi ? » : la réponse se tient d’un même côté du verbe.',
    },
    'verb-second': {
      title: 'Sujet et verbe après un complément en tête',
      mover: 'le verbe conjugué',
      anchor: 'le sujet',
      context: 'Après un mot ou un groupe en tête de phrase',
      ruleOfThumb: 'Dans une langue à verbe second, ce qui ouvre la phrase est aussitôt suivi du verbe.',
    },
    subject: {
      title: 'Sujet et verbe',
      mover: 'le sujet',
      anchor: 'le verbe',
      ruleOfThumb:
        'Cherchez qui fait l’action, et voyez si une simple phrase déclarative le nomme avant ou après le verbe.',
    },
    copula: {
      title: '« Être » et l’attribut',
      mover: 'le verbe « être »',
      anchor: 'l’attribut',
      ruleOfThumb: '« Être » se trouve en général là où la langue place ses autres verbes.',
    },
    auxiliary: {
      title: 'Auxiliaire et verbe principal',
      mover: 'l’auxiliaire',
      anchor: 'le verbe principal',
      ruleOfThumb:
        'Les auxiliaires comme « avoir », « aller » et « pouvoir » se tiennent d’un même côté du verbe qu’ils accompagnent.',
    },
    negation: {
      title: 'Négation et verbe',
      mover: 'la négation',
      anchor: 'le verbe',
      ruleOfThumb:
        'Apprenez la négation avec un verbe, d’un seul bloc. Si elle est en deux parties, observez la partie accentuée, comme « pas ».',
    },
    'negation-and-auxiliary': {
      title: 'Négation et auxiliaire',
      mover: 'la négation',
      anchor: 'l’auxiliaire ou le verbe « être »',
      ruleOfThumb: 'Quand il y a un auxiliaire, la négation se place par rapport à lui.',
    },
    'subordinate-negation': {
      title: 'Négation dans une subordonnée',
      mover: 'la négation',
      anchor: 'le verbe conjugué',
      context: 'Dans une subordonnée',
      ruleOfThumb:
        'Après « que », « parce que » ou « si », la négation et les adverbes courts peuvent changer de côté.',
    },
    adverb: {
      title: 'Adverbe et verbe',
      mover: 'l’adverbe',
      anchor: 'le verbe',
      ruleOfThumb:
        'Attention aux mots comme « souvent » et « toujours » : toutes les langues ne les admettent pas entre le sujet et le verbe.',
    },
    'adverb-and-auxiliary': {
      title: 'Adverbe et auxiliaire',
      mover: 'l’adverbe',
      anchor: 'l’auxiliaire ou le verbe « être »',
      ruleOfThumb: 'Avec les auxiliaires et « être », l’adverbe peut se placer autrement qu’avec les autres verbes.',
    },
    'time-and-place': {
      title: 'Compléments de temps et de lieu',
      mover: 'le complément de temps, de lieu ou de manière',
      anchor: 'le verbe',
      ruleOfThumb: 'Certaines langues plantent le décor avant le verbe ; d’autres l’ajoutent après.',
    },
    'verb-last': {
      title: 'Verbe dans une subordonnée',
      mover: 'le verbe conjugué',
      anchor: 'le reste de la proposition',
      context: 'Dans une subordonnée',
      ruleOfThumb:
        'Dans certaines langues, « que », « parce que » et « si » renvoient le verbe à la fin de leur proposition.',
    },
    'verb-bracket': {
      title: 'Verbe principal et ses compléments',
      mover: 'le verbe principal',
      anchor: 'ses compléments d’objet',
      context: 'Avec un auxiliaire',
      ruleOfThumb: 'Deux verbes restent ensemble, ou bien se séparent pour encadrer le reste de la proposition.',
    },
    'infinitive-last': {
      title: 'Infinitif et ses compléments',
      mover: 'l’infinitif',
      anchor: 'ses compléments d’objet',
      ruleOfThumb: 'Un infinitif ouvre son groupe, ou bien le ferme.',
    },
    'separable-particle': {
      title: 'Particule séparable',
      mover: 'la particule du verbe',
      anchor: 'le complément d’objet',
      ruleOfThumb:
        'Le petit mot d’un verbe en deux parties reste près du verbe, ou bien vient après le complément d’objet.',
    },
    'yes-no-question': {
      title: 'Questions fermées (oui/non)',
      mover: 'le verbe conjugué',
      anchor: 'le sujet',
      context: 'Dans une question fermée (oui/non)',
      ruleOfThumb:
        'Certaines langues interrogent en inversant le sujet et le verbe ; d’autres gardent l’ordre de la phrase déclarative.',
    },
    'open-question': {
      title: 'Questions avec un mot interrogatif',
      mover: 'le verbe conjugué',
      anchor: 'le sujet',
      context: 'Dans une question avec un mot interrogatif',
      ruleOfThumb: 'Après « où », « que » ou « pourquoi », vérifiez si le verbe doit précéder le sujet.',
    },
    'indirect-question': {
      title: 'Interrogation indirecte',
      mover: 'le verbe conjugué',
      anchor: 'le sujet',
      context: 'Dans une interrogation indirecte',
      ruleOfThumb: 'Une question incluse dans une autre phrase perd souvent l’ordre interrogatif.',
    },
    'question-word': {
      title: 'Place du mot interrogatif',
      mover: 'le mot interrogatif',
      anchor: 'le sujet',
      ruleOfThumb: 'Le mot interrogatif ouvre la question, ou bien occupe la place qu’aurait la réponse.',
    },
    subordinator: {
      title: 'Subordonnant et sa proposition',
      mover: 'un mot comme « parce que » ou « si »',
      anchor: 'sa proposition',
      ruleOfThumb: 'Le mot qui rattache une proposition à la phrase ouvre cette proposition, ou bien la ferme.',
    },
    'indirect-object': {
      title: 'Objet indirect et objet direct',
      mover: 'le complément d’objet indirect',
      anchor: 'le complément d’objet direct',
      ruleOfThumb:
        'Avec les verbes comme « donner » et « dire », vérifiez si c’est la personne ou la chose qui vient en premier.',
    },
    'adverb-and-participle': {
      title: 'Adverbe et verbe principal',
      mover: 'l’adverbe',
      anchor: 'le verbe principal ou l’attribut',
      context: 'Avec un auxiliaire ou le verbe « être »',
      ruleOfThumb: 'Les adverbes courts et fréquents ont tendance à se placer entre l’auxiliaire et ce qui le suit.',
    },
    'object-and-circumstance': {
      title: 'Objet et compléments circonstanciels',
      mover: 'le complément de temps, de lieu ou de manière',
      anchor: 'le complément d’objet',
      ruleOfThumb: 'On dit d’abord quoi, puis où et quand ; ou bien l’inverse.',
    },
    'adverb-and-object': {
      title: 'Adverbe et complément d’objet',
      mover: 'l’adverbe',
      anchor: 'le complément d’objet',
      ruleOfThumb:
        'Des mots comme « souvent » et « beaucoup » restent près du verbe, ou bien viennent après le complément d’objet.',
    },
    'pronoun-and-adverb': {
      title: 'Les pronoms viennent tôt',
      mover: 'le pronom',
      anchor: 'les adverbes et les compléments de temps ou de lieu',
      ruleOfThumb:
        'Les pronoms courts ont tendance à venir le plus tôt possible, avant le temps, le lieu et la manière.',
    },
    adjective: {
      title: 'Adjectif et nom',
      mover: 'l’adjectif',
      anchor: 'le nom',
      ruleOfThumb: 'Apprenez d’abord le côté habituel, puis les quelques adjectifs courants qui se placent de l’autre.',
    },
    adposition: {
      title: 'Préposition ou postposition',
      mover: 'un mot comme « dans » ou « à »',
      anchor: 'le nom',
      ruleOfThumb: 'Ces petits mots ouvrent leur groupe, ou bien le ferment.',
    },
    numeral: {
      title: 'Numéral et nom',
      mover: 'le numéral',
      anchor: 'le nom',
      ruleOfThumb: 'Un nombre qui sert à compter se tient d’un même côté de ce qu’il compte.',
    },
    demonstrative: {
      title: 'Démonstratif et nom',
      mover: 'un mot comme « ce » ou « cette »',
      anchor: 'le nom',
      ruleOfThumb:
        'Les mots qui servent à montrer se tiennent d’un même côté du nom, qui n’est pas toujours celui des adjectifs.',
    },
    possessive: {
      title: 'Possessif et nom',
      mover: 'un mot comme « mon » ou « son »',
      anchor: 'le nom',
      ruleOfThumb: '« Mon » et « son » ne sont pas forcément à la place qu’aurait le nom du possesseur.',
    },
    determiner: {
      title: 'Article et nom',
      mover: 'l’article ou un mot comme « chaque »',
      anchor: 'le nom',
      ruleOfThumb: 'Les articles et les mots du même type se placent à une extrémité du groupe nominal.',
    },
    'noun-complement': {
      title: 'Nom et complément du nom',
      mover: 'le complément du nom',
      anchor: 'le nom qu’il précise',
      ruleOfThumb: 'Un groupe qui précise de quoi l’on parle suit son nom, ou bien le précède.',
    },
    possessor: {
      title: 'Possesseur et chose possédée',
      mover: 'le possesseur',
      anchor: 'la chose possédée',
      ruleOfThumb:
        '« La voiture de mon père » ou, comme en anglais, « my father’s car » : vérifiez lequel des deux la langue nomme en premier.',
    },
    'relative-clause': {
      title: 'Proposition relative et nom',
      mover: 'la proposition relative',
      anchor: 'le nom qu’elle complète',
      ruleOfThumb: 'Une proposition qui décrit un nom le suit, ou bien le précède à la manière d’un long adjectif.',
    },
    'adjective-order': {
      title: 'Ordre des adjectifs',
      mover: 'un mot comme « ce »',
      anchor: 'l’adjectif',
      ruleOfThumb:
        'Les mots comme « ce » et « un autre » sont les plus éloignés du nom. Viennent ensuite l’opinion et la taille ; la couleur, l’origine et la matière en sont les plus proches.',
    },
    degree: {
      title: 'Adverbe d’intensité et adjectif',
      mover: 'un mot comme « très »',
      anchor: 'le mot qu’il modifie',
      ruleOfThumb:
        '« Très » et « trop » restent à côté de leur adjectif. Quelques mots, comme l’anglais « enough », se placent de l’autre côté.',
    },
  },
  otherConstructions: {
    agreement: {
      title: 'Forme du mot',
      ruleOfThumb: 'Apprenez les pluriels irréguliers avec leur mot.',
    },
    case: {
      title: 'Cas',
      ruleOfThumb: 'C’est le verbe ou la préposition qui décide du cas. Apprenez chacun avec le cas qu’il demande.',
    },
    article: {
      title: 'Articles',
      ruleOfThumb:
        'Pour chaque nom, demandez-vous s’il s’agit d’une chose précise, d’une chose quelconque ou de la chose en général.',
    },
    preposition: {
      title: 'Prépositions et particules',
      ruleOfThumb: 'Elles se traduisent rarement mot à mot. Apprenez chaque verbe et chaque expression avec la sienne.',
    },
    pronoun: {
      title: 'Pronoms',
      ruleOfThumb: 'Cherchez le rôle du pronom dans sa proposition : sujet, complément, ou partie du verbe ?',
    },
    'helping-verb': {
      title: 'Auxiliaires',
      ruleOfThumb:
        'Chaque langue répartit à sa façon le travail d’« être » et d’« avoir ». Apprenez lequel va avec chaque temps et chaque expression.',
    },
    'verb-form': {
      title: 'Forme du verbe',
      ruleOfThumb:
        'Une proposition n’a qu’un verbe conjugué. Les autres prennent la forme que demande le mot dont ils dépendent.',
    },
    contraction: {
      title: 'Élision et contraction',
      ruleOfThumb: 'Certains petits mots changent ou se soudent selon le mot suivant. Prononcez-les ensemble.',
    },
    phrase: {
      title: 'Expressions',
      ruleOfThumb: 'Apprenez les expressions en bloc : elles se traduisent rarement mot à mot.',
    },
    capitals: {
      title: 'Majuscules',
      ruleOfThumb: 'En allemand, tous les noms prennent une majuscule, mais pas les adjectifs ni les verbes.',
    },
    'verb-agreement': {
      title: 'Accord du verbe avec le sujet',
      ruleOfThumb: 'Cherchez le sujet, même éloigné, sans vous arrêter aux noms qui ne font que le compléter.',
    },
    'determiner-agreement': {
      title: 'Accord de l’article avec le nom',
      ruleOfThumb:
        'La forme des mots comme « le », « ce » et « mon » dépend de leur nom. Apprenez chaque nom avec son article.',
    },
    'adjective-agreement': {
      title: 'Accord de l’adjectif avec le nom',
      ruleOfThumb: 'Cherchez le nom que l’adjectif qualifie, même quand un verbe les sépare.',
    },
    'noun-number': {
      title: 'Nom au singulier ou au pluriel',
      ruleOfThumb: 'Quand les mots qui précèdent un nom marquent le singulier ou le pluriel, le nom le marque aussi.',
    },
    accents: {
      title: 'Accents',
      ruleOfThumb: 'L’accent fait partie de l’orthographe : sans lui, un mot peut en devenir un autre.',
    },
    'chat-spelling': {
      title: 'Écriture SMS',
      ruleOfThumb: 'Les abréviations des messages s’écrivent en toutes lettres partout ailleurs.',
    },
    typo: { title: 'Faute de frappe', ruleOfThumb: 'Relisez le texte une fois de plus, mot par mot.' },
    taught: {
      title: 'Votre propre correction',
      ruleOfThumb: 'Calque reprend une correction que vous lui avez donnée.',
    },
    other: { title: 'Autre cas d’ordre des mots', ruleOfThumb: 'Aucune règle unique ne couvre ces cas.' },
  },

  order: {
    sides: { before: 'avant', after: 'après', either: 'des deux côtés' },
    inContext: '{context}, {sentence}',
    rule: 'en {language}, on place {mover} {side, select, before {avant} other {après}} {anchor} ({share} des cas).',
    usually: 'en {language}, on place {mover} {side, select, before {avant} other {après}} {anchor}.',
    often: 'en {language}, on place souvent {mover} {side, select, before {avant} other {après}} {anchor}.',
    whereas: 'En {language}, sa place est {side, select, before {avant} other {après}} ({share}).',
    whereasEither: 'En {language}, sa place dépend des mots et de la proposition.',
    exceptions: 'Généralement {side, select, before {avant} other {après}} en {language} : {words}.',
    question: 'place-t-on {mover} avant ou après {anchor} ?',
    counts: 'Ce que disent les comptages',
    advice: 'Ici, « {mover} » se place {side, select, before {avant} other {après}} « {anchor} ».',
  },

  agreement: {
    'verb-agreement': 'Le verbe s’accorde avec son sujet, « {cue} » ({values}) : « {right} », et non « {wrong} ».',
    'determiner-agreement': 'La forme de ce mot dépend de « {cue} » ({values}) : « {right} », et non « {wrong} ».',
    'adjective-agreement': 'Ce mot s’accorde avec « {cue} » ({values}) : « {right} », et non « {wrong} ».',
    'noun-number': 'Après « {cue} », le nom est au {values} : « {right} », et non « {wrong} ».',
    attractor: 'Le nom « {noun} » est plus proche, mais ce n’est pas le sujet.',
    case: 'Ici, le cas voulu est : {values}. On écrit « {right} », et non « {wrong} ».',
    values: {
      1: 'première personne',
      2: 'deuxième personne',
      3: 'troisième personne',
      Masc: 'masculin',
      Fem: 'féminin',
      Neut: 'neutre',
      Sing: 'singulier',
      Plur: 'pluriel',
      Nom: 'nominatif',
      Acc: 'accusatif',
      Dat: 'datif',
      Gen: 'génitif',
      Weak: 'après un mot comme « der »',
      Mixed: 'après un mot comme « ein »',
      Strong: 'sans article',
      Com: 'genre commun',
      Ins: 'instrumental',
      Loc: 'locatif',
    },
  },

  edits: {
    replace: 'Écrivez « {right} », et non « {wrong} ».',
    insert: 'Ajoutez « {right} ».',
    insertBefore: 'Ajoutez « {right} » devant « {next} ».',
    delete: 'Supprimez « {wrong} ».',
  },

  article: {
    missing: 'Ce nom demande un article.',
    extra: 'On ne met pas d’article ici.',
    other: 'Ce n’est pas l’article qui s’emploie ici.',
  },

  preposition: {
    governed: '« {cue} » a sa propre construction.',
    missing: 'Il manque un mot de liaison.',
    extra: 'On ne met pas de mot de liaison ici.',
    other: 'On emploie ici un autre mot de liaison.',
  },

  pronoun: {
    subject: 'Le verbe a besoin d’un sujet, même vide de sens.',
    repeated: 'Le sujet est déjà clair, et ne se répète pas.',
    reflexive: 'Ce verbe est pronominal.',
    relative: 'Le pronom relatif dépend de son rôle dans la relative.',
    missing: 'Il manque un pronom.',
    extra: 'Ce pronom est de trop.',
    other: 'Le pronom dépend de ce qu’il remplace et de son rôle dans la phrase.',
  },

  auxiliary: {
    helper: 'Les questions et les négations demandent un auxiliaire.',
    participle: 'Ce participe se construit avec un autre auxiliaire.',
    missing: 'Il manque un verbe dans la proposition.',
    extra: 'Il y a un verbe de trop.',
    negation: 'La négation se construit autrement.',
    other: 'On emploie ici un autre verbe.',
  },

  verbForm: {
    after:
      'Avec « {cue} », le verbe se met {form, select, Inf {à l’infinitif} Ger {au gérondif} Sup {au supin} other {au participe}}.',
    tensed: 'Ce verbe doit être conjugué.',
    tense: 'Le temps doit s’accorder avec le reste de la phrase.',
    subjunctive: 'Cette proposition demande le subjonctif.',
    irregular: 'Cette forme ne suit pas le modèle habituel.',
    separable: 'Le préfixe de ce verbe se détache et va en fin de proposition.',
    particle: 'La particule fait partie du verbe.',
    marker: 'Certains infinitifs sont précédés d’un petit mot, d’autres non.',
    other: 'Le verbe prend ici une autre forme.',
  },

  contraction: 'Ces mots s’adaptent l’un à l’autre : « {right} », et non « {wrong} ».',

  phrase: {
    says: 'En {language}, on dit « {says} ».',
    wordForWord: 'Ce qui est écrit ici se dit mot pour mot en {language}.',
    other: 'Cela se dit autrement.',
  },

  natives: {
    noArticles: 'En {language}, il n’y a pas d’articles.',
    noIndefiniteArticle: 'En {language}, il n’y a pas d’article indéfini.',
    unspokenSubjects: 'En {language}, le sujet peut être omis.',
    noPresentCopula: 'En {language}, on peut se passer du verbe « être » au présent.',
    noHelpingDo: 'En {language}, on s’en passe.',
    onePerfectAuxiliary: 'En {language}, un seul auxiliaire sert à tous les verbes.',
    noVerbEndings: 'En {language}, le verbe ne change jamais de forme.',
    noPersonEndings: 'En {language}, le verbe est le même à toutes les personnes.',
    noGender: 'En {language}, les noms n’ont pas de genre.',
    noCases: 'En {language}, les noms et les articles ne se déclinent pas ainsi.',
    noPluralEndings: 'En {language}, le pluriel n’a pas à être marqué.',
  },

  spelling: {
    capitals: 'Ici, on écrit « {right} ».',
    accents: 'Ici, ce mot s’écrit « {right} ».',
    'chat-spelling': '« {wrong} » est de l’écriture SMS. En toutes lettres, on écrit « {right} ».',
    typo: '« {wrong} » semble être une faute de frappe pour « {right} ».',
  },

  taught: 'Vous avez enseigné à Calque qu’il faut « {right} » au lieu de « {wrong} ».',

  tags: {
    ADJ: 'adjectif',
    ADP: 'préposition',
    ADV: 'adverbe',
    AUX: 'auxiliaire',
    CCONJ: 'conjonction',
    DET: 'déterminant',
    NOUN: 'nom',
    NUM: 'numéral',
    PART: 'particule',
    PRON: 'pronom',
    PROPN: 'nom propre',
    PUNCT: 'ponctuation',
    SCONJ: 'subordonnant',
    VERB: 'verbe',
    INTJ: 'interjection',
    SYM: 'symbole',
    X: 'autre',
  },

  unknownLanguage: 'une langue que Calque ne connaît pas',
  learnersLanguage: '{language} des apprenants',
};
