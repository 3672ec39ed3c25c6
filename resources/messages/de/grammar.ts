import type { grammar as english } from '../en/grammar.ts';
import type { Translated } from '../translated.ts';

export const grammar: Translated<typeof english> = {
  // Every mover is a singular nominative and every anchor a dative, so that any template takes any of them.
  constructions: {
    'object-pronoun': {
      title: 'Objektpronomen und Verb',
      mover: 'ein Objektpronomen',
      anchor: 'dem Verb',
      ruleOfThumb: 'Wörter wie „ihn“ und „es“ können einen eigenen Platz haben, nicht dort, wo ein Nomen stünde.',
    },
    'pronoun-and-infinitive': {
      title: 'Objektpronomen und Infinitiv',
      mover: 'ein Objektpronomen',
      anchor: 'seinem Infinitiv oder Partizip',
      ruleOfThumb:
        'Suchen Sie bei zwei Verben das, zu dem das Pronomen gehört. Beim Infinitiv kann es die Seite wechseln.',
    },
    'pronoun-in-command': {
      title: 'Objektpronomen beim Imperativ',
      mover: 'ein Objektpronomen',
      anchor: 'dem Verb',
      context: 'Beim Imperativ',
      ruleOfThumb: 'Beim Imperativ gilt für Pronomen eine eigene Regel, beim verneinten oft noch eine andere.',
    },
    object: {
      title: 'Objekt und Verb',
      mover: 'das Objekt',
      anchor: 'dem Verb',
      ruleOfThumb: 'Suchen Sie das Verb und fragen Sie „wen oder was?“: Die Antwort bleibt auf einer Seite des Verbs.',
    },
    'verb-second': {
      title: 'Subjekt und Verb nach einer Einleitung',
      mover: 'das konjugierte Verb',
      anchor: 'dem Subjekt',
      context: 'Nach einem einleitenden Wort oder Satzglied',
      ruleOfThumb: 'In einer Sprache mit Verbzweitstellung folgt auf das, was den Satz eröffnet, sofort das Verb.',
    },
    subject: {
      title: 'Subjekt und Verb',
      mover: 'das Subjekt',
      anchor: 'dem Verb',
      ruleOfThumb:
        'Fragen Sie, wer oder was handelt, und prüfen Sie, ob das im einfachen Aussagesatz vor oder nach dem Verb steht.',
    },
    copula: {
      title: '„Sein“ und seine Ergänzung',
      mover: 'das Verb „sein“',
      anchor: 'seiner Ergänzung',
      ruleOfThumb: '„Sein“ steht meist dort, wo in der Sprache auch die anderen Verben stehen.',
    },
    auxiliary: {
      title: 'Hilfsverb und Vollverb',
      mover: 'ein Hilfsverb',
      anchor: 'dem Vollverb',
      ruleOfThumb: 'Hilfs- und Modalverben wie „haben“, „werden“ und „können“ bleiben auf einer Seite ihres Vollverbs.',
    },
    negation: {
      title: 'Verneinung und Verb',
      mover: 'die Verneinung',
      anchor: 'dem Verb',
      ruleOfThumb:
        'Lernen Sie „nicht“ zusammen mit einem Verb, als ein Muster. Achten Sie bei zweiteiliger Verneinung auf den betonten Teil.',
    },
    'negation-and-auxiliary': {
      title: 'Verneinung und Hilfsverb',
      mover: 'die Verneinung',
      anchor: 'einem Hilfsverb oder „sein“',
      ruleOfThumb: 'Gibt es ein Hilfsverb, so richtet sich der Platz der Verneinung nach ihm.',
    },
    'subordinate-negation': {
      title: 'Verneinung im Nebensatz',
      mover: 'die Verneinung',
      anchor: 'dem konjugierten Verb',
      context: 'Im Nebensatz',
      ruleOfThumb: 'Nach „dass“, „weil“ oder „wenn“ können die Verneinung und kurze Adverbien die Seite wechseln.',
    },
    adverb: {
      title: 'Adverb und Verb',
      mover: 'ein Adverb',
      anchor: 'dem Verb',
      ruleOfThumb:
        'Achten Sie auf Wörter wie „oft“ und „immer“: Nicht jede Sprache lässt sie zwischen Subjekt und Verb zu.',
    },
    'adverb-and-auxiliary': {
      title: 'Adverb und Hilfsverb',
      mover: 'ein Adverb',
      anchor: 'einem Hilfsverb oder „sein“',
      ruleOfThumb: 'Bei Hilfsverben und „sein“ können Adverbien anders stehen als bei anderen Verben.',
    },
    'time-and-place': {
      title: 'Zeit- und Ortsangaben',
      mover: 'eine Angabe zu Zeit, Ort oder Art und Weise',
      anchor: 'dem Verb',
      ruleOfThumb: 'Manche Sprachen nennen die Umstände vor dem Verb, andere erst danach.',
    },
    'verb-last': {
      title: 'Verb im Nebensatz',
      mover: 'das konjugierte Verb',
      anchor: 'dem Rest des Satzes',
      context: 'Im Nebensatz',
      ruleOfThumb: 'In manchen Sprachen schicken „dass“, „weil“ und „wenn“ das Verb ans Ende des Nebensatzes.',
    },
    'verb-bracket': {
      title: 'Vollverb und seine Objekte',
      mover: 'das Vollverb',
      anchor: 'seinen Objekten',
      context: 'Mit einem Hilfsverb',
      ruleOfThumb: 'Zwei Verben bleiben entweder beisammen oder trennen sich und umklammern den Rest des Satzes.',
    },
    'infinitive-last': {
      title: 'Infinitiv und seine Objekte',
      mover: 'ein Infinitiv',
      anchor: 'seinen Objekten',
      ruleOfThumb: 'Ein Infinitiv steht entweder am Anfang oder am Ende seiner Wortgruppe.',
    },
    'separable-particle': {
      title: 'Trennbare Verben',
      mover: 'die Verbpartikel',
      anchor: 'dem Objekt',
      ruleOfThumb:
        'Das kleine Wort eines zweiteiligen Verbs bleibt entweder beim Verb oder folgt erst nach dem Objekt.',
    },
    'yes-no-question': {
      title: 'Ja/Nein-Fragen',
      mover: 'das konjugierte Verb',
      anchor: 'dem Subjekt',
      context: 'In einer Ja/Nein-Frage',
      ruleOfThumb:
        'Manche Sprachen vertauschen in der Frage Subjekt und Verb, andere behalten die Stellung des Aussagesatzes.',
    },
    'open-question': {
      title: 'Fragen mit Fragewort',
      mover: 'das konjugierte Verb',
      anchor: 'dem Subjekt',
      context: 'In einer Frage mit Fragewort',
      ruleOfThumb: 'Prüfen Sie nach „wo“, „was“ oder „warum“, ob das Verb vor dem Subjekt stehen muss.',
    },
    'indirect-question': {
      title: 'Indirekte Fragen',
      mover: 'das konjugierte Verb',
      anchor: 'dem Subjekt',
      context: 'In einer indirekten Frage',
      ruleOfThumb: 'Eine Frage innerhalb eines anderen Satzes verliert oft die Wortstellung der Frage.',
    },
    'question-word': {
      title: 'Stellung des Frageworts',
      mover: 'das Fragewort',
      anchor: 'dem Subjekt',
      ruleOfThumb: 'Ein Fragewort eröffnet entweder die Frage oder steht dort, wo die Antwort stünde.',
    },
    subordinator: {
      title: 'Subjunktion und Nebensatz',
      mover: 'ein Wort wie „weil“ oder „wenn“',
      anchor: 'seinem Nebensatz',
      ruleOfThumb: 'Das Wort, das einen Nebensatz anbindet, steht entweder an dessen Anfang oder an dessen Ende.',
    },
    'indirect-object': {
      title: 'Indirektes und direktes Objekt',
      mover: 'das indirekte Objekt',
      anchor: 'dem direkten Objekt',
      ruleOfThumb: 'Prüfen Sie bei Verben des Gebens und Sagens, ob die Person oder die Sache zuerst kommt.',
    },
    'adverb-and-participle': {
      title: 'Adverb und Vollverb',
      mover: 'ein Adverb',
      anchor: 'dem Vollverb oder der Ergänzung',
      context: 'Mit einem Hilfsverb oder „sein“',
      ruleOfThumb: 'Kurze, häufige Adverbien stehen eher zwischen dem Hilfsverb und dem, was darauf folgt.',
    },
    'object-and-circumstance': {
      title: 'Objekt und Angaben',
      mover: 'eine Angabe zu Zeit, Ort oder Art und Weise',
      anchor: 'dem Objekt',
      ruleOfThumb: 'Erst das Was, dann das Wo und Wann – oder umgekehrt.',
    },
    'adverb-and-object': {
      title: 'Adverb und Objekt',
      mover: 'ein Adverb',
      anchor: 'dem Objekt',
      ruleOfThumb: 'Wörter wie „oft“ und „viel“ bleiben entweder nah beim Verb oder folgen erst nach dem Objekt.',
    },
    'pronoun-and-adverb': {
      title: 'Pronomen stehen weit vorn',
      mover: 'ein Pronomen',
      anchor: 'Adverbien und Zeit- oder Ortsangaben',
      ruleOfThumb: 'Kurze Pronomen stehen gern so früh wie möglich, vor dem Wann, Wo und Wie.',
    },
    adjective: {
      title: 'Adjektiv und Nomen',
      mover: 'ein Adjektiv',
      anchor: 'seinem Nomen',
      ruleOfThumb:
        'Lernen Sie zuerst die übliche Seite, dann die wenigen häufigen Adjektive, die auf der anderen stehen.',
    },
    adposition: {
      title: 'Präposition oder Postposition',
      mover: 'ein Wort wie „in“ oder „zu“',
      anchor: 'seinem Nomen',
      ruleOfThumb: 'Diese kleinen Wörter stehen entweder am Anfang oder am Ende ihrer Wortgruppe.',
    },
    numeral: {
      title: 'Zahlwort und Nomen',
      mover: 'ein Zahlwort',
      anchor: 'seinem Nomen',
      ruleOfThumb: 'Ein Zahlwort, das eine Anzahl nennt, bleibt auf einer Seite des Gezählten.',
    },
    demonstrative: {
      title: 'Demonstrativartikel und Nomen',
      mover: '„dieser“ oder „jener“',
      anchor: 'dem Nomen',
      ruleOfThumb: 'Hinweisende Wörter bleiben auf einer Seite des Nomens, nicht immer auf der der Adjektive.',
    },
    possessive: {
      title: 'Possessivartikel und Nomen',
      mover: 'ein Wort wie „mein“ oder „ihr“',
      anchor: 'seinem Nomen',
      ruleOfThumb: '„Mein“ und „ihr“ müssen nicht dort stehen, wo der Name eines Besitzers stünde.',
    },
    determiner: {
      title: 'Artikel und Nomen',
      mover: 'ein Artikel oder ein Wort wie „jeder“',
      anchor: 'seinem Nomen',
      ruleOfThumb: 'Artikel und ähnliche Wörter stehen am Rand der Nominalgruppe.',
    },
    'noun-complement': {
      title: 'Nomen und Attribut',
      mover: 'eine beschreibende Wortgruppe oder ein beschreibendes Nomen',
      anchor: 'dem Bezugswort',
      ruleOfThumb: 'Eine Wortgruppe, die sagt, wer oder was genau gemeint ist, folgt ihrem Nomen oder geht ihm voraus.',
    },
    possessor: {
      title: 'Besitzer und Besitz',
      mover: 'der Besitzer',
      anchor: 'dem Besitz',
      ruleOfThumb: '„Vaters Auto“ oder „das Auto meines Vaters“: Prüfen Sie, was von beiden die Sprache zuerst nennt.',
    },
    'relative-clause': {
      title: 'Relativsatz und Nomen',
      mover: 'ein Relativsatz',
      anchor: 'seinem Nomen',
      ruleOfThumb: 'Ein Satz, der ein Nomen beschreibt, folgt ihm oder geht ihm wie ein langes Adjektiv voraus.',
    },
    'adjective-order': {
      title: 'Reihenfolge der Adjektive',
      mover: 'ein Wort wie „dieser“',
      anchor: 'dem Adjektiv',
      ruleOfThumb:
        'Wörter wie „dieser“ und „ein anderer“ stehen am weitesten vom Nomen entfernt. Dann folgen Wertung und Größe; Farbe, Herkunft und Material stehen ihm am nächsten.',
    },
    degree: {
      title: 'Gradpartikel und Adjektiv',
      mover: 'ein Wort wie „sehr“',
      anchor: 'seinem Bezugswort',
      ruleOfThumb:
        '„Sehr“ und „zu“ bleiben bei ihrem Adjektiv. Einige wenige, wie im Deutschen „genug“, stehen auf der anderen Seite.',
    },
  },
  otherConstructions: {
    agreement: {
      title: 'Wortform',
      ruleOfThumb: 'Lernen Sie unregelmäßige Pluralformen zusammen mit dem Wort.',
    },
    case: {
      title: 'Kasus',
      ruleOfThumb: 'Das Verb oder die Präposition bestimmt den Kasus. Lernen Sie beide mit ihrem Kasus.',
    },
    article: {
      title: 'Artikel',
      ruleOfThumb:
        'Fragen Sie bei jedem Nomen: Ist etwas Bestimmtes gemeint, etwas Beliebiges oder die Sache allgemein?',
    },
    preposition: {
      title: 'Präpositionen und Partikeln',
      ruleOfThumb: 'Sie lassen sich selten eins zu eins übersetzen. Lernen Sie sie mit dem Verb oder der Wendung.',
    },
    pronoun: {
      title: 'Pronomen',
      ruleOfThumb: 'Fragen Sie, was das Pronomen in seinem Satz ist: Subjekt, Objekt oder Teil des Verbs?',
    },
    'helping-verb': {
      title: 'Hilfsverben',
      ruleOfThumb:
        'Jede Sprache verteilt die Aufgaben von „sein“, „haben“ und „werden“ anders. Lernen Sie, welches Hilfsverb wohin gehört.',
    },
    'verb-form': {
      title: 'Verbform',
      ruleOfThumb:
        'Ein Satz hat nur ein gebeugtes Verb. Jedes weitere steht in der Form, die das übergeordnete Wort verlangt.',
    },
    contraction: {
      title: 'Verschmelzungen',
      ruleOfThumb:
        'Manche kleinen Wörter ändern sich oder verschmelzen mit dem nächsten. Sprechen Sie beide zusammen aus.',
    },
    phrase: {
      title: 'Wendungen',
      ruleOfThumb: 'Lernen Sie Wendungen als Ganzes. Wort für Wort lassen sie sich selten übertragen.',
    },
    capitals: {
      title: 'Groß- und Kleinschreibung',
      ruleOfThumb: 'Nomen schreibt man groß, Adjektive und Verben klein.',
    },
    'verb-agreement': {
      title: 'Kongruenz von Subjekt und Verb',
      ruleOfThumb:
        'Suchen Sie das Subjekt, auch wenn es weit entfernt ist, und übergehen Sie Nomen, die es nur beschreiben.',
    },
    'determiner-agreement': {
      title: 'Kongruenz von Artikel und Nomen',
      ruleOfThumb:
        'Wörter wie „der“, „dieser“ und „mein“ richten sich nach ihrem Nomen. Lernen Sie jedes Nomen mit seinem Artikel.',
    },
    'adjective-agreement': {
      title: 'Kongruenz von Adjektiv und Nomen',
      ruleOfThumb: 'Suchen Sie das Nomen, das vom Adjektiv beschrieben wird, auch wenn ein Verb dazwischensteht.',
    },
    'noun-number': {
      title: 'Singular oder Plural',
      ruleOfThumb: 'Zeigen die Wörter vor einem Nomen Einzahl oder Mehrzahl an, so tut das Nomen es auch.',
    },
    accents: {
      title: 'Akzente und Umlaute',
      ruleOfThumb: 'Akzente und Umlautpunkte gehören zur Schreibung: Ohne sie kann ein Wort ein anderes sein.',
    },
    'chat-spelling': {
      title: 'Chat-Schreibweise',
      ruleOfThumb: 'Kurzformen aus Chats schreibt man überall sonst aus.',
    },
    typo: { title: 'Tippfehler', ruleOfThumb: 'Lesen Sie den Text noch einmal, Wort für Wort.' },
    taught: {
      title: 'Ihre eigene Korrektur',
      ruleOfThumb: 'Calque wiederholt eine Korrektur, die von Ihnen stammt.',
    },
    other: { title: 'Sonstige Wortstellung', ruleOfThumb: 'Für diese Fälle gibt es keine gemeinsame Regel.' },
  },

  order: {
    sides: { before: 'davor', after: 'danach', either: 'beide Seiten' },
    inContext: '{context}: {sentence}',
    rule: 'Auf {language} steht {mover} {side, select, before {vor} other {nach}} {anchor} (in {share} der Fälle).',
    usually: 'Auf {language} steht {mover} {side, select, before {vor} other {nach}} {anchor}.',
    often: 'Auf {language} steht {mover} oft {side, select, before {vor} other {nach}} {anchor}.',
    whereas: 'Auf {language} ist der Platz {side, select, before {davor} other {danach}} ({share}).',
    whereasEither: 'Auf {language} hängt der Platz von den Wörtern und vom Satz ab.',
    exceptions: 'Auf {language} meist {side, select, before {davor} other {danach}}: {words}.',
    question: 'Steht {mover} vor oder nach {anchor}?',
    counts: 'Was die Zählung ergibt',
    advice: 'Hier steht „{mover}“ {side, select, before {vor} other {nach}} „{anchor}“.',
  },

  agreement: {
    'verb-agreement': 'Das Verb richtet sich nach seinem Subjekt „{cue}“ ({values}): „{right}“, nicht „{wrong}“.',
    'determiner-agreement': 'Die Form dieses Wortes hängt von „{cue}“ ab ({values}): „{right}“, nicht „{wrong}“.',
    'adjective-agreement': 'Dieses Wort richtet sich nach „{cue}“ ({values}): „{right}“, nicht „{wrong}“.',
    'noun-number': 'Nach „{cue}“ steht das Nomen im {values}: „{right}“, nicht „{wrong}“.',
    attractor: '„{noun}“ steht näher, ist aber nicht das Subjekt.',
    case: 'Hier steht der {values}: „{right}“, nicht „{wrong}“.',
    values: {
      1: '1. Person',
      2: '2. Person',
      3: '3. Person',
      Masc: 'Maskulinum',
      Fem: 'Femininum',
      Neut: 'Neutrum',
      Sing: 'Singular',
      Plur: 'Plural',
      Nom: 'Nominativ',
      Acc: 'Akkusativ',
      Dat: 'Dativ',
      Gen: 'Genitiv',
      Weak: 'nach einem Wort wie „der“',
      Mixed: 'nach einem Wort wie „ein“',
      Strong: 'ohne Artikel',
      Com: 'Utrum',
      Ins: 'Instrumental',
      Loc: 'Präpositiv',
    },
  },

  edits: {
    replace: 'Schreiben Sie „{right}“, nicht „{wrong}“.',
    insert: 'Ergänzen Sie „{right}“.',
    insertBefore: 'Ergänzen Sie „{right}“ vor „{next}“.',
    delete: 'Lassen Sie „{wrong}“ weg.',
  },

  article: {
    missing: 'Dieses Nomen braucht einen Artikel.',
    extra: 'Hier steht kein Artikel.',
    other: 'Der Artikel passt hier nicht.',
  },

  preposition: {
    governed: '„{cue}“ verlangt einen bestimmten Anschluss.',
    missing: 'Hier fehlt ein Verbindungswort.',
    extra: 'Hier steht kein Verbindungswort.',
    other: 'Hier steht ein anderes Verbindungswort.',
  },

  pronoun: {
    subject: 'Das Verb braucht ein Subjekt, auch wenn es nichts bedeutet.',
    repeated: 'Das Subjekt ist schon klar und wird nicht wiederholt.',
    reflexive: 'Dieses Verb ist reflexiv.',
    relative: 'Das Relativpronomen hängt von seiner Rolle im Relativsatz ab.',
    missing: 'Hier fehlt ein Pronomen.',
    extra: 'Dieses Pronomen ist zu viel.',
    other: 'Das Pronomen muss zu seinem Bezugswort und zu seiner Rolle im Satz passen.',
  },

  auxiliary: {
    helper: 'Fragen und Verneinungen brauchen ein Hilfsverb.',
    participle: 'Dieses Partizip steht mit einem anderen Hilfsverb.',
    missing: 'Dem Satz fehlt ein Verb.',
    extra: 'Der Satz hat ein Verb zu viel.',
    negation: 'Die Verneinung wird anders gebildet.',
    other: 'Dafür steht ein anderes Verb.',
  },

  verbForm: {
    after:
      'Mit „{cue}“ steht das Verb im {form, select, Inf {Infinitiv} Ger {Gerundium} Sup {Supinum} other {Partizip}}.',
    tensed: 'Dieses Verb muss gebeugt werden.',
    tense: 'Die Zeitform muss zum übrigen Satz passen.',
    subjunctive: 'Dieser Satz verlangt den Konjunktiv.',
    irregular: 'Diese Form folgt nicht dem üblichen Muster.',
    separable: 'Die Vorsilbe dieses Verbs wird abgetrennt und steht am Satzende.',
    particle: 'Die Partikel gehört zum Verb.',
    marker: 'Vor manchen Infinitiven steht ein kleines Wort, vor anderen nicht.',
    other: 'Das Verb hat hier eine andere Form.',
  },

  contraction: 'Diese Wörter passen sich einander an: „{right}“, nicht „{wrong}“.',

  phrase: {
    says: 'Auf {language} sagt man „{says}“.',
    wordForWord: 'Was hier steht, sagt man Wort für Wort auf {language}.',
    other: 'Das sagt man anders.',
  },

  natives: {
    noArticles: '{language} hat keine Artikel.',
    noIndefiniteArticle: '{language} hat keinen unbestimmten Artikel.',
    unspokenSubjects: 'Auf {language} kann das Subjekt wegfallen.',
    noPresentCopula: '{language} kommt im Präsens ohne „sein“ aus.',
    noHelpingDo: '{language} kommt dabei ohne Hilfsverb aus.',
    onePerfectAuxiliary: '{language} bildet das Perfekt aller Verben mit demselben.',
    noVerbEndings: 'Auf {language} ändert das Verb seine Form nie.',
    noPersonEndings: 'Auf {language} ist das Verb in allen Personen gleich.',
    noGender: 'Auf {language} haben Nomen kein Genus.',
    noCases: 'Auf {language} haben Nomen und Artikel keine solchen Endungen.',
    noPluralEndings: 'Auf {language} muss der Plural nicht markiert werden.',
  },

  spelling: {
    capitals: 'Hier schreibt man „{right}“.',
    accents: 'Hier schreibt man dieses Wort „{right}“.',
    'chat-spelling': '„{wrong}“ ist eine Chat-Schreibweise. Ausgeschrieben heißt es „{right}“.',
    typo: '„{wrong}“ sieht nach einem Tippfehler für „{right}“ aus.',
  },

  taught: 'Sie haben Calque beigebracht, dass es statt „{wrong}“ „{right}“ heißen muss.',

  tags: {
    ADJ: 'Adjektiv',
    ADP: 'Präposition',
    ADV: 'Adverb',
    AUX: 'Hilfsverb',
    CCONJ: 'Konjunktion',
    DET: 'Artikelwort',
    NOUN: 'Nomen',
    NUM: 'Zahlwort',
    PART: 'Partikel',
    PRON: 'Pronomen',
    PROPN: 'Eigenname',
    PUNCT: 'Satzzeichen',
    SCONJ: 'Subjunktion',
    VERB: 'Verb',
    INTJ: 'Interjektion',
    SYM: 'Symbol',
    X: 'Sonstiges',
  },

  unknownLanguage: 'eine Calque unbekannte Sprache',
  learnersLanguage: 'Lerner-{language}',
};
