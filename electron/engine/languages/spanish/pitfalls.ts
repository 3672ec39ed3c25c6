/** Model-written. */
import type { Pitfalls } from '../pitfalls.ts';
import { phrases } from './phrases.ts';

export const pitfalls: Pitfalls = {
  classes: {
    state:
      'cansado contento enfermo enfadado enojado ocupado preocupado sentado dormido muerto roto lleno vacío ' +
      'harto embarazada enamorado dispuesto satisfecho acostumbrado convencido sorprendido ubicado situado ' +
      'disponible presente',
    trait:
      'importante necesario posible imposible inteligente cierto verdad capaz evidente obvio probable común útil ' +
      'suficiente español francés alemán inglés mexicano',
    job:
      'profesor profesora médico estudiante ingeniero abogado enfermera maestro periodista actor actriz cantante ' +
      'escritor camarero cocinero arquitecto',
    person:
      'madre padre hermano hermana hijo hija amigo amiga abuelo abuela tío tía niño niña profesor mujer marido ' +
      'esposo esposa novio novia vecino jefe chico chica compañero',
    seesPerson:
      'ver visitar conocer llamar ayudar invitar esperar amar escuchar mirar saludar acompañar cuidar besar ' +
      'abrazar matar',
    country:
      'españa francia alemania italia méxico colombia chile portugal rusia inglaterra europa cuba venezuela ' +
      'bolivia américa',
    city: 'madrid barcelona parís londres roma sevilla valencia lima bogotá berlín moscú',
    day: 'lunes martes miércoles jueves viernes sábado domingo',
    month: 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre',
    period: 'minuto hora día semana mes año siglo',
    vehicle: 'coche carro autobús tren avión metro taxi bicicleta barco',
    motion: 'ir llegar viajar volver regresar venir',
    liking: 'gustar encantar interesar doler apetecer molestar importar',
    bareInfinitive:
      'querer poder deber necesitar decidir preferir intentar esperar desear soler lograr conseguir permitir ' +
      'gustar',
    takesA: 'empezar comenzar aprender volver ayudar atrever enseñar obligar invitar',
    takesDe: 'dejar tratar acabar terminar olvidar acordar encargar',
    reflexive:
      'quejar arrepentir atrever suicidar levantar acostar duchar sentar divertir enamorar casar convertir ' +
      'acordar dedicar',
    notReflexive: 'desayunar cenar nacer trabajar estudiar viajar existir llegar nadar descansar',
    wish:
      'querer esperar desear pedir preferir recomendar necesitar permitir exigir sugerir aconsejar evitar ' + 'impedir',
    thinking: 'creer pensar decir saber opinar afirmar asegurar explicar considerar parecer',
  },
  confusions: {
    article: [
      // Nouns in general, and subjects, take the definite article.
      ['^ >el|la|los|las NOUN/nsubj', 5],
      ['que|porque|cuando|si|pero >el|la|los|las NOUN/nsubj', 4],
      ['@liking >el|la|los|las NOUN', 5],
      ['@liking mucho|más >el|la|los|las NOUN', 3],
      ['todo|toda|todos|todas >el|la|los|las NOUN', 4],
      ['ADP >la gente|vida|naturaleza|sociedad|mayoría', 3],
      // So do hours, days, titles, places one goes to, and "last" and "next".
      ['a|son >las NUM', 4],
      ['VERB >el|los @day', 3],
      ['>el|la ~año|~semana|~mes|~verano ~pasado|~próximo', 4],
      ['>el|la señor|señora|doctor|doctora/nsubj PROPN', 2],
      ['a|en >la escuela|universidad|iglesia|playa|cama|oficina|ciudad|cocina|calle', 4],
      ['por|de >la mañana|tarde', 2],
      ['>el|la|los|las ~mismo|~mejor|~único NOUN', 2],
      ['>el NUM %', 2],
      // No "un" before "otro", "medio", "cien", "mil" or "cierto", nor after "qué" and "tal".
      ['VERB|ADP un> otro', 5],
      ['VERB|ADP una> otra', 5],
      ['VERB|ADP una> media hora', 2],
      ['VERB|ADP un> cien|mil NOUN', 3],
      ['qué|tal un> NOUN/Masc/Sing', 2],
      // Nor before a bare profession.
      ['soy|eres un> @job/Masc .|y', 3],
      ['~trabajar como|de un> NOUN/Masc/Sing', 2],
      // Most countries, towns and months have no article; nor has a noun with a possessive.
      ['ADP la> @country !ADJ|de', 4],
      ['en el> @month|@city', 3],
      ['VERB|ADP el> mi|tu|su NOUN/Masc/Sing', 3],
      ['VERB|ADP la> mi|tu|su NOUN/Fem/Sing', 3],
      ['~tener el|un> miedo|sueño|frío|calor|cuidado .|de|a', 2],
      ['~tener la|una> razón|hambre|sed|prisa .', 2],
      // "Lo" makes a noun of an idea, and never goes with a noun.
      ['el>lo ~importante|~bueno|~malo|~cierto|~mejor|~peor es', 3],
      ['lo>el NOUN/Masc/Sing', 2],
      // Parts of the body take the article, not a possessive.
      ['me ~doler|~lavar mi>el|la NOUN', 3],
    ],
    preposition: [
      // A person as direct object takes "a"; a thing does not.
      ['@seesPerson >a mi|tu|su|mis|tus|sus @person', 5],
      ['@seesPerson >a PROPN/obj', 5],
      ['VERB >a nadie|alguien|todos/obj', 3],
      ['@seesPerson >a el|la|los|las @person', 4],
      ['~comprar|~comer|~leer|~tener|~hacer|~usar a> la|los|las|un|una NOUN/obj', 3],
      ['^ >a mí|ti|él|ella|PROPN me|te|le', 4],
      ['^ >a DET NOUN le|les @liking', 4],
      // "Por" gives cause, exchange, route and agent; "para" gives purpose, recipient and deadline.
      ['gracias para>por', 5],
      ['para>por favor|ejemplo|supuesto|fin|cierto|tanto|ciento', 3],
      ['para>por la mañana|tarde|noche ... VERB/Past', 3],
      ['para>por la mañana|tarde|noche ... VERB/Imp', 3],
      ['para>por primera|última|segunda vez', 3],
      ['VERB/Part para>por DET|PROPN ... ~ser', 4],
      ['~pasar|~pasear|~caminar|~preocupar|~luchar|~optar para>por DET', 3],
      ['por>para VERB/Inf ... ~necesitar|~servir|~usar|~utilizar|~venir|~ir', 5],
      ['por>para que VERB/Sub', 3],
      ['~importante|~necesario|~útil|~bueno|~fácil|~difícil|~suficiente|~listo por>para', 4],
      ['^ por>para mí', 3],
      ['^ por>para VERB/Inf', 3],
      // One goes "a" and is "en"; transport is "en".
      ['@motion en>a @country|@city|casa', 5],
      ['~ir|~llegar|~volver en>a el|la NOUN', 4],
      ['~vivir|~trabajar|~estudiar|~nacer|~quedar a>en PROPN|DET', 5],
      ['~estar a>en casa|@country|@city', 4],
      ['@motion >a PROPN|la|casa', 3],
      ['por|con|a>en @vehicle ... @motion', 3],
      'en|con>a pie|caballo',
      // Time: nothing before days, "a" with hours, "de" in dates.
      ['VERB|NOUN en> el|los @day', 5],
      ['en>a las NUM !NOUN', 3],
      ['NUM >de @month', 3],
      ['NUM en|por>de la mañana|tarde|noche', 2],
      ['a>en @month|verano|invierno|primavera|otoño ... !de|desde', 2],
      ['desde >hace NUM|DET @period', 4],
      // Each verb has its own preposition.
      ['~depender en|a|sobre>de', 5],
      ['~pensar de|a|sobre>en DET|PRON', 4],
      ['~pensar de|a|sobre>en VERB/Inf', 4],
      ['~soñar de|sobre|en>con', 4],
      ['~casar a|de>con', 3],
      ['~enamorar con|en>de', 4],
      ['~consistir|~insistir|~confiar|~participar|~influir de|a|sobre>en', 4],
      ['~convertir a|de>en', 3],
      ['~contar en|sobre>con', 2],
      ['~acordar|~olvidar|~quejar|~tratar|~ocupar >de DET|PRON ... se|me|te|nos', 3],
      ['~asistir|~pertenecer|~responder|~renunciar >a DET', 3],
      ['~jugar >a el|la|los|las', 3],
      ['~salir >de la|casa|el', 3],
      ['~entrar >en DET', 2],
      ['cuenta >de que|DET ... ~dar', 3],
      // These verbs take their object directly.
      ['~buscar|~pedir por|para> DET NOUN/obj', 5],
      ['~esperar para|por> el|la|un|una NOUN/obj', 3],
      ['~escuchar a> música', 2],
      ['~escuchar a> NOUN/obj', 2],
      ['@thinking de> que/mark', 3],
      // Before an infinitive: "a", "de", "en" or nothing, according to the word before.
      ['~ir >a VERB/Inf', 5],
      ['~ir >a AUX/Inf', 5],
      ['@takesA >a VERB/Inf', 5],
      ['@takesA de>a VERB/Inf', 3],
      ['@takesDe >de VERB/Inf', 4],
      ['~dejar|~tratar a>de VERB/Inf', 2],
      ['@bareInfinitive a> VERB/Inf', 5],
      ['~querer|~decidir|~intentar|~esperar|~preferir|~necesitar|~permitir|~lograr de> VERB/Inf', 4],
      ['~ser ~importante|~necesario|~posible|~imposible|~mejor de|a> VERB/Inf', 4],
      ['ganas|miedo|oportunidad|posibilidad|capaz|capaces|manera|forma a|para>de VERB/Inf', 3],
      ['~tardar|~dudar|~insistir a|de>en VERB/Inf', 2],
      // Adverbs of place and time need "de" before their complement.
      ['antes|después|cerca|lejos|dentro|delante|detrás|encima|debajo|además >de DET|PROPN', 5],
      ['antes|después|cerca|lejos|dentro|delante|detrás|encima|debajo|además >de VERB/Inf', 5],
      ['cerca|lejos a>de', 3],
      ['~lleno|~harto|~orgulloso|~responsable con|en>de', 2],
      ['~interesado a|de>en', 2],
      ['~mejor|~mayor|~grande en>de el mundo', 2],
    ],
    pronoun: [
      // With "gustar" and its kind the person is an indirect object, and the pronoun is always there.
      ['^ yo>me @liking', 5],
      ['^ él|ella>le @liking', 3],
      ['^ yo> me @liking', 4],
      ['a PROPN|NOUN|él|ella >le|les @liking', 5],
      ['a mí >me VERB', 3],
      ['se|lo|la>le @liking', 4],
      // Direct objects are "lo" and "la", indirect ones "le".
      ['lo|la>le ~decir|~dar|~preguntar|~pedir|~explicar|~escribir|~regalar|~contar ... _/obj', 5],
      ['lo|la>le ~decir|~dar|~preguntar|~pedir|~explicar|~escribir|~regalar|~contar ... _/ccomp', 5],
      ['los|las>les ~decir|~dar|~preguntar|~pedir|~explicar|~ofrecer', 3],
      ['le>lo ~hacer|~saber|~comprar|~tener|~creer .|,', 2],
      // Pronominal verbs keep their pronoun, which agrees with the subject; other verbs have none.
      ['>me|te|se|nos @reflexive/Fin', 5],
      ['>me|te ~llamar PROPN', 3],
      ['>se|me|te|nos ~dar cuenta', 3],
      ['>me|te|se|nos ~sentir ADJ|bien|mal|muy', 4],
      ['>se ~tratar de', 2],
      ['@reflexive/Inf >se|me|te|nos', 3],
      ['se>me @reflexive/Fin/1', 3],
      ['se>nos @reflexive/Fin/1', 2],
      ['NOUN/nsubj se> @notReflexive/Fin/3', 3],
      ['PROPN/nsubj se> @notReflexive/Fin/3', 3],
      '>se ~poder VERB/Inf ... !_/nsubj',
      // After a preposition come "mí" and "ti"; possessives shorten before the noun.
      ['a|para|de|por|sin|en yo|me>mí', 4],
      ['a|para|de|por|sin|en tú|te>ti', 4],
      ['mío>mi NOUN', 2],
      'suyo>su NOUN',
      // "Que" is never left out; "quien" cannot replace it as a subject; "what" is "lo que".
      ['@thinking|@wish >que/mark DET|PRON|no|VERB|AUX', 5],
      ['NOUN >que/PRON PRON', 4],
      ['NOUN >que/PRON VERB/Fin', 4],
      ['NOUN quien|cual>que/nsubj VERB', 4],
      ['todo >lo que', 4],
      ['^ >lo que', 3],
      ['ADP >el|la|los|las cual|cuales', 2],
      // No second object in a relative clause, and no empty subject.
      ['NOUN/Masc/Sing que/obj lo> VERB/Fin', 3],
      ['NOUN/Fem/Sing que/obj la> VERB/Fin', 3],
      ['^ lo|él> es ADJ que', 3],
      ['^ lo|él> es ADJ VERB/Inf', 3],
      ['^ él|ello|lo> hay|llueve', 2],
      ['qué>cuál es el|la|tu|su', 4],
    ],
    auxiliary: [
      // "Estar" is for states, places and actions in progress.
      ['~ser>~estar @state', 5],
      ['~ser>~estar muy|tan|bastante|más @state', 5],
      ['~ser>~estar bien|mal|aquí|allí|ahí|cerca|lejos', 5],
      ['~ser>~estar en DET|PROPN|casa', 5],
      ['~ser>~estar VERB/Ger', 5],
      ['~ser>~estar de acuerdo|vacaciones|moda|pie', 4],
      ['dónde ~ser>~estar', 3],
      // "Ser" is for identity, origin, time and judgements.
      ['~estar>~ser un|una NOUN|ADJ', 5],
      ['~estar>~ser/cop el|la|los|las|mi|su NOUN/root', 3],
      ['~estar>~ser @trait|@job', 5],
      ['~estar>~ser muy|más|tan @trait', 4],
      ['~estar>~ser de @country|@city', 3],
      ['~estar>~ser VERB/Part por ... !_/Pres', 2],
      // "Hay" introduces something new, and is always singular.
      ['es|está>hay un|una|mucho|mucha', 5],
      ['son|están>hay muchos|muchas|NUM|varios|varias', 5],
      ['son|están>hay NOUN/Plur', 5],
      ['habían>había NUM|muchos|muchas|varios|varias', 3],
      ['habían>había NOUN/Plur', 3],
      ['hay>está|están el|la|los|las NOUN/nsubj', 2],
      // Age, hunger and fear are had; the weather is made.
      ['~ser|~estar>~tener NUM años', 5],
      ['~ser|~estar>~tener hambre|sed|miedo|razón|prisa|suerte', 4],
      ['~ser|~estar>~hacer frío|calor|sol|viento', 3],
      // The perfect always takes "haber"; the verb "to be" is never left out, nor added to a simple tense.
      ['~tener>~haber/aux sido|estado|ido|podido|tenido|llegado|habido|venido', 3],
      ['~ser>~haber/aux ido|llegado|venido|salido|nacido|sido|estado|vuelto', 4],
      ['>he|has|ha|hemos|han VERB/Part ... !_/nsubj', 3],
      ['NOUN/nsubj >es|son|está|están ADJ|muy|un|una', 4],
      ['PRON/nsubj >es|son|está|están ADJ|muy|un|una', 4],
      ['PROPN/nsubj >es|son|está|están ADJ|muy|un|una', 4],
      ['>estoy|estás|está|estamos|están VERB/Ger/root', 2],
      ['yo soy|estoy> VERB/Fin/Pres', 2],
    ],
    'verb-form': [
      // Wishes, feelings, doubts and judgements take the subjunctive.
      ['@wish que ... ~_/Ind>VERB/Sub/ccomp', 5],
      ['@wish que ~_/Ind>VERB/Sub', 5],
      ['@wish que ~_/Ind>AUX/Sub', 5],
      ['~importante|~necesario|~posible|~mejor|~probable|~imposible|~normal que ~_/Ind>_/Sub', 5],
      ['~gustar|~alegrar|~molestar|~dudar|~temer que ~_/Ind>_/Sub', 3],
      ['no ~creer|~pensar que ~_/Ind>_/Sub', 4],
      ['ojalá ... ~_/Ind>_/Sub', 4],
      // So do "para que", "sin que", "antes de que", "como si", and "cuando" about the future.
      ['para|sin que ~_/Ind>_/Sub', 5],
      ['para|sin que PRON|no ~_/Ind>_/Sub', 4],
      ['antes de que ... ~_/Ind>_/Sub', 3],
      ['como si ~_/Ind>_/Sub', 3],
      ['cuando ~_/Fut/Ind>_/Sub/Pres', 4],
      // What one believes or knows is in the indicative.
      ['^ creo|pienso|sé que ~_/Sub>_/Ind/Pres', 4],
      // After "si" comes no future, conditional or present subjunctive.
      ['si/mark ~_/Fut>VERB/Ind/Pres/advcl', 3],
      ['si/mark ~_/Sub/Pres>VERB/Ind/Pres/advcl', 3],
      ['si ~_/Cnd>_/Sub/Imp', 4],
      // After a preposition or another verb, and as a subject, comes the infinitive.
      ['de|para|sin|por|al|en ~_/Ger>VERB/Inf', 5],
      ['~gustar|~encantar|~preferir|~odiar ~_/Ger>VERB/Inf', 4],
      ['^ ~_/Ger>VERB/Inf/csubj', 4],
      ['~poder|~querer|~deber|~necesitar ~_/Fin/Ind/Pres/3/Sing>VERB/Inf', 4],
      ['puedo|quiero|debo|necesito ~_/Fin/Ind/Pres/1/Sing>VERB/Inf', 4],
      ['~ir a ~_/Fin/Ind/Pres/3/Sing>VERB/Inf', 3],
      ['~tener|hay que ~_/Fin/Ind/Pres/3/Sing>VERB/Inf', 3],
      ['~tener|hay >que VERB/Inf', 5],
      ['~tener|hay de|a>que VERB/Inf', 3],
      // "Estar", "seguir" and "llevar" take the gerund; "haber" takes the participle.
      ['~estar|~seguir|~continuar ~_/Inf>VERB/Ger', 4],
      ['~seguir|~continuar a> ~_/Inf>VERB/Ger', 3],
      ['~haber/aux ~_/Inf>VERB/Part', 4],
      ['~haber/aux ~_/Ger>VERB/Part', 2],
      // A subject needs a conjugated verb, and a finished time a past tense.
      ['yo|tú|él|ella|nosotros|ellos ~_/Inf>VERB/Fin/root', 3],
      ['~_/Pres>VERB/Past/Fin ... ayer|anoche|anteayer', 5],
    ],
    agreement: [
      // Some words lose their ending before a masculine singular noun, and only there.
      ['bueno>buen NOUN', 5],
      ['malo>mal NOUN', 3],
      ['primero>primer NOUN', 5],
      ['tercero>tercer NOUN', 3],
      ['grande>gran NOUN', 4],
      ['alguno>algún NOUN', 4],
      ['ninguno>ningún NOUN', 4],
      ['uno>un NOUN', 3],
      ['cualquiera>cualquier NOUN', 3],
      ['ciento>cien NOUN|mil', 3],
      ['primer>primera NOUN', 2],
      ['NOUN gran>grande', 2],
      // Greek nouns in -ma, "día" and "mapa" are masculine; "mano" and "foto" feminine; "el agua" is feminine too.
      ['la>el problema|tema|sistema|programa|idioma|clima|día|mapa|planeta', 5],
      ['una>un problema|tema|sistema|programa|idioma|día|mapa|poema', 5],
      ['el>la mano|foto|moto|gente|leche|calle|noche|clase', 3],
      ['la>el agua|alma|área|aula|hambre|arma', 3],
      // "Gente" is singular; adverbs, "mil" and the participle after "haber" never change.
      ['gente ~_/Plur>VERB/Fin/Sing', 4],
      ['gente ~_/Plur>AUX/Fin/Sing', 4],
      ['NUM miles>mil', 2],
      ['~haber/aux *ada>*ado', 2],
      ['han|hemos *ados>*ado', 2],
      ['demasiados>demasiado ADJ/Plur', 2],
      ['mucho>mucha gente|agua|hambre|suerte', 3],
      // "Gustar" agrees with the thing liked, and "su" with the thing owned.
      ['gusta>gustan los|las', 5],
      ['gustan>gusta el|la', 3],
      ['gustan>gusta VERB/Inf', 3],
      ['me gusto>gusta', 4],
      ['sus>su NOUN/Sing', 2],
    ],
    contraction: [
      // "De el" and "a el" fuse; no other article does.
      ['de>del el>', 5],
      ['a>al el>', 5],
      ['del>de la|los|las', 2],
      ['al>a la|los|las', 2],
      // "Y" becomes "e" before an i sound, and "o" becomes "u" before an o sound.
      ['y>e', 5],
      ['o>u', 5],
      // "Le" and "les" become "se" before "lo" and "la".
      ['le|les>se lo|la|los|las', 5],
      // "Con" fuses with "mí" and "ti".
      ['con>conmigo mí|yo|me>', 5],
      ['con>contigo ti|tú|te>', 5],
      // One word or two.
      ['si>sino no>', 3],
      ['por>porque que>', 3],
      ['porque>por >qué', 4],
    ],
    phrase: [
      // "Muy" and "tan" go with adjectives and adverbs; "mucho" and "tanto" with verbs, nouns and comparatives.
      ['mucho>muy ADJ|ADV', 5],
      ['VERB muy>mucho .|ADP|DET', 5],
      ['muy>mucho más|menos|mejor|peor|mayor', 4],
      ['muy>mucho|mucha|muchos|muchas NOUN', 3],
      ['VERB muy> mucho', 3],
      ['tanto>tan ADJ|ADV', 4],
      ['tan>tanto|tanta|tantos|tantas NOUN', 3],
      // "Bien" and "mal" are adverbs; "bueno" and "malo" adjectives.
      ['VERB bueno>bien', 4],
      ['VERB muy bueno>bien', 4],
      ['VERB malo>mal/advmod', 3],
      ['~ser bien>~bueno', 3],
      ['~ser muy bien>~bueno', 3],
      ['un|una bien>buen|buena NOUN', 2],
      // "Saber" is for facts and skills, "conocer" for people and places; "pedir" requests and "preguntar" inquires.
      ['~conocer>~saber que|si|dónde|cuándo|qué', 5],
      ['~conocer>~saber VERB/Inf', 5],
      ['~saber>~conocer a PROPN|DET', 5],
      ['~saber>~conocer @country|@city', 2],
      ['~preguntar>~pedir ayuda|permiso|perdón|dinero|disculpas|un|una', 4],
      ['~pedir>~preguntar si|dónde|cuándo|cómo|qué', 3],
      // Comparison: "más … que", "más de" with numbers, "tan … como", and one marker only.
      ['más|menos que>de NUM ... !no', 5],
      ['más|menos ADJ|ADV de|como>que DET|PRON|PROPN', 4],
      ['tan ADJ|ADV que>como DET|PRON|PROPN', 4],
      ['~mismo ... como>que/case', 2],
      ['~ser|DET más> mejor|peor|mejores|peores', 4],
      // A negative word after the verb needs "no"; one before the verb does not.
      ['>no VERB/Fin nada|nadie|nunca|ningún|ninguna', 5],
      ['^ nunca|nadie|tampoco no> AUX|PRON', 4],
      ['^ nunca|nadie|tampoco no> VERB/Fin', 4],
      ['no VERB algo>nada', 3],
      ['no VERB alguien>nadie', 2],
      ['también>tampoco no> AUX', 3],
      ['también>tampoco no> VERB/Fin', 3],
      ['no ... pero>sino', 4],
      // "Porque" opens a clause; "hace" counts back from now.
      ['porque>debido de>a DET', 2],
      ['~hacer>~dar un paseo|beso|abrazo|paso', 3],
      ['~hacer>~tomar DET ~decisión', 3],
      ['~jugar>~tocar el|la piano|guitarra|violín|batería', 3],
      ['tiempo>vez ... primera|otra|última', 3],
      ['tiempos>veces ... muchas|NUM|varias|algunas', 3],
    ],
  },
  phrases,
};
