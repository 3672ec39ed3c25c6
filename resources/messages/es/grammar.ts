import type { grammar as english } from '../en/grammar.ts';
import type { Translated } from '../translated.ts';

export const grammar: Translated<typeof english> = {
  constructions: {
    'object-pronoun': {
      title: 'Pronombre de complemento y verbo',
      mover: 'el pronombre de complemento',
      anchor: 'del verbo',
      ruleOfThumb: 'Palabras como «lo» y «le» pueden tener un lugar propio, distinto del que ocuparía un sustantivo.',
    },
    'pronoun-and-infinitive': {
      title: 'Pronombre de complemento e infinitivo',
      mover: 'el pronombre de complemento',
      anchor: 'de su infinitivo o participio',
      ruleOfThumb: 'Si hay dos verbos, busca de cuál depende el pronombre. Con un infinitivo puede cambiar de lado.',
    },
    'pronoun-in-command': {
      title: 'Pronombre de complemento en imperativo',
      mover: 'el pronombre de complemento',
      anchor: 'del verbo',
      context: 'Con un imperativo',
      ruleOfThumb: 'Las órdenes tienen su propia regla para los pronombres, y las negativas, a menudo, otra distinta.',
    },
    object: {
      title: 'Complemento directo y verbo',
      mover: 'el complemento directo',
      anchor: 'del verbo',
      ruleOfThumb: 'Busca el verbo y pregunta «¿qué?»: la respuesta se mantiene a un mismo lado del verbo.',
    },
    'verb-second': {
      title: 'Sujeto y verbo tras un complemento inicial',
      mover: 'el verbo conjugado',
      anchor: 'del sujeto',
      context: 'Tras una palabra o un grupo que abre la oración',
      ruleOfThumb: 'En una lengua con el verbo en segunda posición, este va justo después de lo que abre la oración.',
    },
    subject: {
      title: 'Sujeto y verbo',
      mover: 'el sujeto',
      anchor: 'del verbo',
      ruleOfThumb:
        'Pregunta quién o qué realiza la acción y fíjate en si una oración enunciativa normal lo nombra antes o después del verbo.',
    },
    copula: {
      title: '«Ser» o «estar» y el atributo',
      mover: 'el verbo «ser» o «estar»',
      anchor: 'del atributo',
      ruleOfThumb: '«Ser» y «estar» suelen ir donde la lengua pone los demás verbos.',
    },
    auxiliary: {
      title: 'Auxiliar y verbo principal',
      mover: 'el auxiliar',
      anchor: 'del verbo principal',
      ruleOfThumb:
        'Los auxiliares como «haber», «ir a» y «poder» se mantienen a un mismo lado del verbo al que acompañan.',
    },
    negation: {
      title: 'Negación y verbo',
      mover: 'la negación',
      anchor: 'del verbo',
      ruleOfThumb:
        'Aprende «no» junto con un verbo, como un bloque. Si la negación tiene dos partes, fíjate en la tónica.',
    },
    'negation-and-auxiliary': {
      title: 'Negación y auxiliar',
      mover: 'la negación',
      anchor: 'del auxiliar o de «ser» o «estar»',
      ruleOfThumb: 'Cuando hay un auxiliar, la negación se coloca con respecto a él.',
    },
    'subordinate-negation': {
      title: 'Negación en una subordinada',
      mover: 'la negación',
      anchor: 'del verbo conjugado',
      context: 'Dentro de una subordinada',
      ruleOfThumb: 'Después de «que», «porque» o «si», la negación y los adverbios cortos pueden cambiar de lado.',
    },
    adverb: {
      title: 'Adverbio y verbo',
      mover: 'el adverbio',
      anchor: 'del verbo',
      ruleOfThumb:
        'Fíjate en palabras como «a menudo» y «siempre»: no todas las lenguas las admiten entre el sujeto y el verbo.',
    },
    'adverb-and-auxiliary': {
      title: 'Adverbio y auxiliar',
      mover: 'el adverbio',
      anchor: 'del auxiliar o de «ser» o «estar»',
      ruleOfThumb:
        'Con los auxiliares y con «ser» o «estar», el adverbio puede colocarse de otro modo que con los demás verbos.',
    },
    'time-and-place': {
      title: 'Complementos de tiempo y lugar',
      mover: 'el complemento de tiempo, lugar o modo',
      anchor: 'del verbo',
      ruleOfThumb: 'Unas lenguas sitúan la escena antes del verbo; otras la añaden después.',
    },
    'verb-last': {
      title: 'Verbo en una subordinada',
      mover: 'el verbo conjugado',
      anchor: 'del resto de la oración',
      context: 'Dentro de una subordinada',
      ruleOfThumb: 'En algunas lenguas, «que», «porque» y «si» mandan el verbo al final de su oración.',
    },
    'verb-bracket': {
      title: 'Verbo principal y sus complementos',
      mover: 'el verbo principal',
      anchor: 'de sus complementos',
      context: 'Con un auxiliar',
      ruleOfThumb: 'Dos verbos, o bien van juntos, o bien se separan para enmarcar el resto de la oración.',
    },
    'infinitive-last': {
      title: 'Infinitivo y sus complementos',
      mover: 'el infinitivo',
      anchor: 'de sus complementos',
      ruleOfThumb: 'Un infinitivo abre su grupo o lo cierra.',
    },
    'separable-particle': {
      title: 'Partícula separable',
      mover: 'la partícula del verbo',
      anchor: 'del complemento directo',
      ruleOfThumb:
        'La palabra corta de un verbo de dos partes se queda junto al verbo o va después del complemento directo.',
    },
    'yes-no-question': {
      title: 'Preguntas de sí o no',
      mover: 'el verbo conjugado',
      anchor: 'del sujeto',
      context: 'En una pregunta de sí o no',
      ruleOfThumb:
        'Unas lenguas preguntan invirtiendo el sujeto y el verbo; otras mantienen el orden de la enunciativa.',
    },
    'open-question': {
      title: 'Preguntas con interrogativo',
      mover: 'el verbo conjugado',
      anchor: 'del sujeto',
      context: 'En una pregunta con interrogativo',
      ruleOfThumb: 'Después de «dónde», «qué» o «por qué», comprueba si el verbo tiene que ir antes del sujeto.',
    },
    'indirect-question': {
      title: 'Preguntas indirectas',
      mover: 'el verbo conjugado',
      anchor: 'del sujeto',
      context: 'En una pregunta indirecta',
      ruleOfThumb: 'Una pregunta dentro de otra oración pierde a menudo el orden de pregunta.',
    },
    'question-word': {
      title: 'Posición del interrogativo',
      mover: 'el interrogativo',
      anchor: 'del sujeto',
      ruleOfThumb: 'El interrogativo abre la pregunta u ocupa el lugar que tendría su respuesta.',
    },
    subordinator: {
      title: 'Nexo subordinante y su oración',
      mover: 'una palabra como «porque» o «si»',
      anchor: 'de su oración',
      ruleOfThumb: 'La palabra que enlaza una subordinada la abre o la cierra.',
    },
    'indirect-object': {
      title: 'Complemento indirecto y directo',
      mover: 'el complemento indirecto',
      anchor: 'del complemento directo',
      ruleOfThumb: 'Con verbos como «dar» y «decir», comprueba si va primero la persona o la cosa.',
    },
    'adverb-and-participle': {
      title: 'Adverbio y verbo principal',
      mover: 'el adverbio',
      anchor: 'del verbo principal o del atributo',
      context: 'Con un auxiliar o con «ser» o «estar»',
      ruleOfThumb: 'Los adverbios cortos y frecuentes tienden a ir entre el auxiliar y lo que le sigue.',
    },
    'object-and-circumstance': {
      title: 'Complemento directo y circunstanciales',
      mover: 'el complemento de tiempo, lugar o modo',
      anchor: 'del complemento directo',
      ruleOfThumb: 'Primero se dice qué, y luego dónde y cuándo; o al revés.',
    },
    'adverb-and-object': {
      title: 'Adverbio y complemento directo',
      mover: 'el adverbio',
      anchor: 'del complemento directo',
      ruleOfThumb:
        'Palabras como «a menudo» y «mucho» se quedan cerca del verbo o van después del complemento directo.',
    },
    'pronoun-and-adverb': {
      title: 'Los pronombres se adelantan',
      mover: 'el pronombre',
      anchor: 'de los adverbios y los complementos de tiempo o lugar',
      ruleOfThumb: 'Los pronombres cortos tienden a ir lo antes posible, por delante del cuándo, el dónde y el cómo.',
    },
    adjective: {
      title: 'Adjetivo y sustantivo',
      mover: 'el adjetivo',
      anchor: 'del sustantivo',
      ruleOfThumb: 'Aprende primero el lado habitual y, luego, los pocos adjetivos frecuentes que van al otro.',
    },
    adposition: {
      title: 'Preposición o posposición',
      mover: 'una palabra como «en» o «a»',
      anchor: 'del sustantivo',
      ruleOfThumb: 'Estas palabras cortas abren su grupo o lo cierran.',
    },
    numeral: {
      title: 'Numeral y sustantivo',
      mover: 'el numeral',
      anchor: 'del sustantivo',
      ruleOfThumb: 'Un número que sirve para contar se mantiene a un mismo lado de lo que cuenta.',
    },
    demonstrative: {
      title: 'Demostrativo y sustantivo',
      mover: 'una palabra como «este» o «ese»',
      anchor: 'del sustantivo',
      ruleOfThumb:
        'Las palabras que señalan se mantienen a un mismo lado del sustantivo, que no siempre es el de los adjetivos.',
    },
    possessive: {
      title: 'Posesivo y sustantivo',
      mover: 'una palabra como «mi» o «su»',
      anchor: 'del sustantivo',
      ruleOfThumb: '«Mi» y «su» no tienen por qué ir donde iría el nombre del poseedor.',
    },
    determiner: {
      title: 'Artículo y sustantivo',
      mover: 'el artículo o una palabra como «cada»',
      anchor: 'del sustantivo',
      ruleOfThumb: 'Los artículos y las palabras parecidas van en un extremo del grupo nominal.',
    },
    'noun-complement': {
      title: 'Sustantivo y su complemento',
      mover: 'el complemento del nombre',
      anchor: 'del sustantivo al que describe',
      ruleOfThumb: 'Un grupo que precisa de cuál se habla sigue a su sustantivo o lo precede.',
    },
    possessor: {
      title: 'Poseedor y cosa poseída',
      mover: 'el poseedor',
      anchor: 'de la cosa poseída',
      ruleOfThumb:
        '«La casa de mi padre» o, como en inglés, «my father’s house»: comprueba cuál de los dos nombra primero la lengua.',
    },
    'relative-clause': {
      title: 'Oración de relativo y sustantivo',
      mover: 'la oración de relativo',
      anchor: 'de su sustantivo',
      ruleOfThumb: 'Una oración que describe un sustantivo lo sigue, o bien lo precede como un adjetivo largo.',
    },
    'adjective-order': {
      title: 'Orden de los adjetivos',
      mover: 'una palabra como «este»',
      anchor: 'del adjetivo',
      ruleOfThumb:
        'Las palabras como «este» y «otro» quedan más lejos del sustantivo. Siguen la opinión y el tamaño; el color, el origen y el material quedan más cerca.',
    },
    degree: {
      title: 'Adverbio de grado y adjetivo',
      mover: 'una palabra como «muy»',
      anchor: 'de la palabra que modifica',
      ruleOfThumb:
        '«Muy» y «demasiado» van junto a su adjetivo. Unas pocas palabras, como «enough» en inglés, van al otro lado.',
    },
  },
  otherConstructions: {
    agreement: {
      title: 'Forma de la palabra',
      ruleOfThumb: 'Aprende los plurales irregulares junto con su palabra.',
    },
    case: {
      title: 'Caso',
      ruleOfThumb: 'El verbo o la preposición deciden el caso. Aprende cada uno con el caso que rige.',
    },
    article: {
      title: 'Artículos',
      ruleOfThumb: 'Ante cada sustantivo, pregúntate si es uno concreto, uno cualquiera o la cosa en general.',
    },
    preposition: {
      title: 'Preposiciones y partículas',
      ruleOfThumb: 'Rara vez se traducen una por una. Aprende cada verbo y cada expresión con la suya.',
    },
    pronoun: {
      title: 'Pronombres',
      ruleOfThumb: 'Pregúntate qué hace el pronombre en su oración: ¿es sujeto, complemento o parte del verbo?',
    },
    'helping-verb': {
      title: 'Verbos auxiliares',
      ruleOfThumb:
        'Cada lengua reparte a su modo el trabajo de «ser», «estar» y «haber». Aprende cuál lleva cada tiempo y cada expresión.',
    },
    'verb-form': {
      title: 'Forma del verbo',
      ruleOfThumb:
        'Una oración tiene un solo verbo conjugado. Los demás toman la forma que pide la palabra de la que dependen.',
    },
    contraction: {
      title: 'Contracciones',
      ruleOfThumb: 'Algunas palabras cortas cambian o se funden según la siguiente. Pronúncialas juntas.',
    },
    phrase: {
      title: 'Expresiones',
      ruleOfThumb: 'Aprende las expresiones enteras: rara vez se traducen palabra por palabra.',
    },
    capitals: {
      title: 'Mayúsculas',
      ruleOfThumb: 'En alemán, todos los sustantivos llevan mayúscula; los adjetivos y los verbos, no.',
    },
    'verb-agreement': {
      title: 'Concordancia de verbo y sujeto',
      ruleOfThumb: 'Busca el sujeto, por lejos que esté, y sáltate los sustantivos que solo lo describen.',
    },
    'determiner-agreement': {
      title: 'Concordancia de artículo y sustantivo',
      ruleOfThumb:
        'La forma de palabras como «el», «este» y «mi» depende de su sustantivo. Aprende cada sustantivo con su artículo.',
    },
    'adjective-agreement': {
      title: 'Concordancia de adjetivo y sustantivo',
      ruleOfThumb: 'Busca el sustantivo al que describe el adjetivo, aunque haya un verbo entre los dos.',
    },
    'noun-number': {
      title: 'Sustantivo en singular o plural',
      ruleOfThumb:
        'Cuando las palabras que preceden a un sustantivo indican uno o varios, el sustantivo también lo indica.',
    },
    accents: {
      title: 'Acentos',
      ruleOfThumb: 'El acento escrito forma parte de la ortografía: sin él, una palabra puede ser otra.',
    },
    'chat-spelling': {
      title: 'Escritura de chat',
      ruleOfThumb: 'Las formas abreviadas de los mensajes se escriben completas en cualquier otro lugar.',
    },
    typo: { title: 'Errata', ruleOfThumb: 'Lee el texto una vez más, palabra por palabra.' },
    taught: { title: 'Tu propia corrección', ruleOfThumb: 'Calque repite una corrección que le diste.' },
    other: {
      title: 'Otros casos de orden de palabras',
      ruleOfThumb: 'No hay una sola regla que abarque estos casos.',
    },
  },

  order: {
    sides: { before: 'antes', after: 'después', either: 'a ambos lados' },
    inContext: '{context}, {sentence}',
    rule: 'en {language}, {mover} va {side, select, before {antes} other {después}} {anchor} (el {share} de las veces).',
    usually: 'en {language}, {mover} va {side, select, before {antes} other {después}} {anchor}.',
    often: 'en {language}, {mover} va a menudo {side, select, before {antes} other {después}} {anchor}.',
    whereas: 'En {language} va {side, select, before {antes} other {después}} ({share}).',
    whereasEither: 'En {language} va a uno u otro lado, según las palabras y la oración.',
    exceptions: 'Normalmente {side, select, before {antes} other {después}} en {language}: {words}.',
    question: '{mover}: ¿antes o después {anchor}?',
    counts: 'Lo que dicen los recuentos',
    advice: 'Aquí, «{mover}» va {side, select, before {antes} other {después}} de «{anchor}».',
  },

  agreement: {
    'verb-agreement': 'El verbo concuerda con su sujeto, «{cue}» ({values}): «{right}», no «{wrong}».',
    'determiner-agreement': 'La forma de esta palabra depende de «{cue}» ({values}): «{right}», no «{wrong}».',
    'adjective-agreement': 'Esta palabra concuerda con «{cue}» ({values}): «{right}», no «{wrong}».',
    'noun-number': 'Después de «{cue}», el sustantivo va en {values}: «{right}», no «{wrong}».',
    attractor: 'El sustantivo «{noun}» está más cerca, pero no es el sujeto.',
    case: 'Aquí el caso es {values}: «{right}», no «{wrong}».',
    values: {
      1: 'primera persona',
      2: 'segunda persona',
      3: 'tercera persona',
      Masc: 'masculino',
      Fem: 'femenino',
      Neut: 'neutro',
      Sing: 'singular',
      Plur: 'plural',
      Nom: 'nominativo',
      Acc: 'acusativo',
      Dat: 'dativo',
      Gen: 'genitivo',
      Weak: 'tras una palabra como «der»',
      Mixed: 'tras una palabra como «ein»',
      Strong: 'sin artículo',
      Com: 'género común',
      Ins: 'instrumental',
      Loc: 'preposicional',
    },
  },

  edits: {
    replace: 'Escribe «{right}», no «{wrong}».',
    insert: 'Añade «{right}».',
    insertBefore: 'Añade «{right}» delante de «{next}».',
    delete: 'Quita «{wrong}».',
  },

  article: {
    missing: 'Este sustantivo necesita artículo.',
    extra: 'Aquí no se usa artículo.',
    other: 'No es el artículo que se usa aquí.',
  },

  preposition: {
    governed: '«{cue}» tiene su propio régimen.',
    missing: 'Falta una palabra de enlace.',
    extra: 'Aquí no se usa palabra de enlace.',
    other: 'Aquí se usa otra palabra de enlace.',
  },

  pronoun: {
    subject: 'El verbo necesita un sujeto, aunque no signifique nada.',
    repeated: 'El sujeto ya está claro y no se repite.',
    reflexive: 'Este verbo es pronominal.',
    relative: 'El relativo depende de su función en la oración que abre.',
    missing: 'Falta un pronombre.',
    extra: 'Este pronombre sobra.',
    other: 'El pronombre depende de lo que sustituye y de su función en la oración.',
  },

  auxiliary: {
    helper: 'Las preguntas y las negaciones necesitan un auxiliar.',
    participle: 'Este participio lleva otro auxiliar.',
    missing: 'A la oración le falta un verbo.',
    extra: 'Sobra un verbo.',
    negation: 'La negación se forma de otro modo.',
    other: 'Aquí se usa otro verbo.',
  },

  verbForm: {
    after:
      'Con «{cue}», el verbo va en {form, select, Inf {infinitivo} Ger {gerundio} Sup {supino} other {participio}}.',
    tensed: 'Este verbo tiene que ir conjugado.',
    tense: 'El tiempo verbal tiene que encajar con el resto de la oración.',
    subjunctive: 'Esta oración pide subjuntivo.',
    irregular: 'Esta forma no sigue el modelo habitual.',
    separable: 'El prefijo de este verbo se separa y va al final de la oración.',
    particle: 'La partícula forma parte del verbo.',
    marker: 'Algunos infinitivos llevan una partícula delante y otros no.',
    other: 'Aquí el verbo tiene otra forma.',
  },

  contraction: 'Estas palabras se ajustan entre sí: «{right}», no «{wrong}».',

  phrase: {
    says: 'En {language} se dice «{says}».',
    wordForWord: 'Lo escrito aquí se dice palabra por palabra en {language}.',
    other: 'Esto se dice de otra manera.',
  },

  natives: {
    noArticles: 'En {language} no hay artículos.',
    noIndefiniteArticle: 'En {language} no hay artículo indefinido.',
    unspokenSubjects: 'En {language} se puede omitir el sujeto.',
    noPresentCopula: 'En {language} se puede prescindir de «ser» en presente.',
    noHelpingDo: 'En {language} no hace falta.',
    onePerfectAuxiliary: 'En {language}, un solo auxiliar sirve para todos los verbos.',
    noVerbEndings: 'En {language}, el verbo nunca cambia de forma.',
    noPersonEndings: 'En {language}, el verbo es igual para todas las personas.',
    noGender: 'En {language}, los sustantivos no tienen género.',
    noCases: 'En {language}, los sustantivos y los artículos no se declinan así.',
    noPluralEndings: 'En {language} no hace falta marcar el plural.',
  },

  spelling: {
    capitals: 'Aquí se escribe «{right}».',
    accents: 'Aquí esta palabra se escribe «{right}».',
    'chat-spelling': '«{wrong}» es escritura de chat. La forma completa es «{right}».',
    typo: '«{wrong}» parece una errata por «{right}».',
  },

  taught: 'Le enseñaste a Calque que «{wrong}» debe ser «{right}».',

  tags: {
    ADJ: 'adjetivo',
    ADP: 'preposición',
    ADV: 'adverbio',
    AUX: 'auxiliar',
    CCONJ: 'conjunción',
    DET: 'determinante',
    NOUN: 'sustantivo',
    NUM: 'numeral',
    PART: 'partícula',
    PRON: 'pronombre',
    PROPN: 'nombre propio',
    PUNCT: 'puntuación',
    SCONJ: 'subordinante',
    VERB: 'verbo',
    INTJ: 'interjección',
    SYM: 'símbolo',
    X: 'otra',
  },

  unknownLanguage: 'una lengua que Calque no conoce',
  learnersLanguage: '{language} de estudiantes',
};
