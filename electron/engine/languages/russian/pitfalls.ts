/** Model-written. */
import type { Pitfalls } from '../pitfalls.ts';
import { phrases } from './phrases.ts';

const classes = {
  event: `
    работа урок лекция концерт выставка экскурсия собрание экзамен занятие встреча свадьба вечеринка конференция
    почта вокзал станция рынок стадион завод улица площадь остров север юг восток запад родина дача этаж факультет`,
  place: `
    школа университет город страна магазин комната квартира театр музей парк ресторан кафе библиотека больница
    банк офис деревня центр гостиница аэропорт россия москва европа америка`,
  vehicle: 'автобус поезд машина метро такси трамвай велосипед троллейбус самолёт',
  weekday: 'понедельник вторник среда четверг пятница суббота воскресенье',
  month: 'январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь',
  game: 'футбол теннис шахматы баскетбол волейбол хоккей гольф',
  instrument: 'гитара пианино скрипка рояль флейта',
  person: `
    друг подруга мама папа мать отец брат сестра врач учитель бабушка дедушка родитель сосед жена муж сын дочь`,
  motion: 'идти пойти ходить ехать поехать ездить прийти приходить приехать приезжать вернуться',
  dative: 'помогать помочь звонить позвонить мешать советовать посоветовать верить доверять завидовать',
  instrumental: 'заниматься интересоваться увлекаться пользоваться гордиться управлять владеть',
};

const confusions: Pitfalls['confusions'] = {
  preposition: [
    // Events, open spaces and a few institutions take на and с; enclosed places, towns and countries take в and из.
    ['в>на @event', 5],
    ['в>на ADJ|DET @event', 3],
    ['на>в @place', 5],
    ['на>в PROPN/Loc', 3],
    ['из>с @event', 3],
    ['от|с>из @place', 4],
    ['от>из PROPN ... @motion', 3],
    // One goes к a person, is у them and comes от them, but goes в or на a place.
    ['в|на>к @person/Dat', 4],
    ['@motion к|до>в @place', 3],
    ['в|на>у PRON/Gen ... есть', 3],
    ['из>от @person', 3],
    // Transport and instruments take на, games в.
    ['с|по>на @vehicle ... ~ехать|~поехать|~ездить|~приехать', 4],
    ['~играть на>в @game', 4],
    ['~играть >в @game', 4],
    ['~играть в|с>на @instrument', 4],
    // Days, months and hours take в; parts of the day, seasons and каждый take nothing.
    ['на>в|во @weekday/Acc', 4],
    ['на>в @month/Loc', 3],
    ['>в @weekday/Acc/obl', 3],
    ['в>на этой|прошлой|следующей неделе', 4],
    ['в|на> утром|вечером|ночью|днём|летом|зимой|весной|осенью', 4],
    ['в|на> каждый|каждую|каждое/Acc день|год|неделю|утро|вечер', 2],
    ['для> NUM часа|часов|дня|дней|года|лет|минут|недели|месяца', 3],
    // Adverbs of place already hold the preposition.
    ['в|к> домой', 4],
    // A verb chooses its own preposition, or none.
    ['в|на>по телефону|телевизору|радио|почте', 4],
    ['спасибо|~благодарить|~поблагодарить для>за', 4],
    ['~зависеть на|из|с>от', 4],
    ['~отвечать|~ответить >на ~вопрос|~письмо', 4],
    ['~смотреть|~посмотреть в|к>на PRON', 2],
    ['~жениться с>на', 3],
    ['~похожий|похож|похожа|похожи к|с>на', 3],
    ['~думать|~мечтать|~заботиться в|на|с>о', 3],
    ['~ждать|~искать для|за> NOUN/obj', 4],
    ['~слушать к> NOUN/obj', 3],
    ['@dative к|для> PRON|NOUN/Dat', 3],
    ['@instrumental с|в> NOUN/Ins', 4],
  ],
  pronoun: [
    // Third-person pronouns take н- after a preposition, and only there; possessives never do.
    ['ADP его>него', 5],
    ['ADP ему>нему', 4],
    ['ADP её>неё|нее', 4],
    ['ADP ей>ней', 4],
    ['ADP им>ним', 4],
    ['ADP их>них', 4],
    ['ADP ими>ними', 4],
    ['ADP него>его/det NOUN', 2],
    ['нему>ему/iobj', 2],
    // What points back to the subject is себя or свой, and свой is not part of the subject.
    ['я ... меня>себя ... ~чувствовать', 4],
    ['его|её>себя ... ~чувствовать', 3],
    ['^ свой>мой NOUN/nsubj', 2],
    ['^ своя>моя NOUN/nsubj', 2],
    ['себя> ~учиться|~бояться|~смеяться|~заниматься|~находиться|~улыбаться', 2],
    // Который agrees with its noun; pointing "this is" is always это.
    ['NOUN , кто|что>который|которая|которые', 4],
    ['^ этот|эта|эти>это/nsubj NOUN', 3],
    ['это>этот|эта|эти/det NOUN', 4],
    // The one who likes, needs or feels is in the dative.
    ['я>мне ... ~нравиться|~понравиться|нужно|надо|можно|нельзя|холодно|кажется', 5],
    ['он>ему ... ~нравиться|~понравиться|нужно|надо|нельзя|лет|года', 4],
    ['я|мне>меня зовут', 4],
    ['у я|мне>меня', 4],
    // A negated verb takes ни- words.
    ['что-то|что-нибудь>ничего не', 3],
  ],
  auxiliary: [
    // The present has no copula, but the past and the future need one.
    ['PRON/nsubj есть> ADJ/root', 5],
    ['PRON/nsubj есть> NOUN/root', 5],
    ['NOUN/nsubj есть> ADJ/root', 3],
    ['вчера >было ADV|ADJ', 2],
    // Быть builds only the imperfective future.
    ['я буду> VERB/Perf/Fut', 5],
    ['мы будем> VERB/Perf/Fut', 4],
    ['он|она будет> VERB/Perf/Fut', 4],
    ['я|он был> VERB/Past/Fin', 3],
    ['я|ты|он|она|мы|вы|они есть> VERB/Pres/Fin', 3],
    // Absence is нет or не было.
    ['у PRON не>нет NOUN/Gen', 4],
    ['не был|была|были>было ... NOUN/Gen/nsubj', 3],
    ['если >бы PRON VERB/Past', 2],
  ],
  'verb-form': [
    // A subject needs a finite verb; a second verb stays in the infinitive.
    ['PRON/nsubj ~_/Inf>VERB/Pres/Fin', 5],
    ['NOUN/nsubj ~_/Inf>VERB/Fin', 3],
    ['~хотеть|~мочь|~любить|должен|должна|надо|нужно ~_/Fin>VERB/Inf', 5],
    ['буду|будешь|будет|будем|будете|будут ~_/Fin>VERB/Inf', 4],
    // Чтобы and words for past time take the past.
    ['чтобы PRON/Nom ~_/Inf>VERB/Past', 4],
    ['вчера ... ~_/Pres>VERB/Past/Imp/root', 3],
    ['завтра ... ~_/Past>VERB/Fut/root', 2],
    // After буду and verbs of beginning or ending the infinitive is imperfective.
    ['буду|будешь|будет|будем|будете|будут|~начать|~начинать|~продолжать сделать>делать', 4],
    ['буду|будешь|будет|будем|будете|будут|~начать|~начинать|~продолжать прочитать>читать', 4],
    ['буду|будешь|будет|будем|будете|будут|~начать|~начинать|~продолжать написать>писать', 4],
    ['буду|будешь|будет|будем|будете|будут|~начать|~начинать|~продолжать посмотреть>смотреть', 4],
    ['буду|будешь|будет|будем|будете|будут|~начать|~начинать|~продолжать сказать>говорить', 4],
  ],
  agreement: [
    // Absence, quantity and most prepositions take the genitive.
    ['нет ~_/Nom>NOUN/Gen', 5],
    ['много|мало|несколько|сколько|немного ~_/Nom>NOUN/Gen', 5],
    ['у|из|от|до|без|для|после|около ~_/Nom>NOUN|PROPN/Gen', 4],
    ['NOUN ~_/Nom>NOUN/Gen/nmod', 3],
    // Two to four take the genitive singular, five and up the genitive plural.
    ['два|две|три|четыре ~_/Nom/Plur>NOUN/Gen/Sing', 5],
    ['пять|шесть|семь|восемь|девять|десять|двадцать|сто ~_/Sing>NOUN/Gen/Plur', 4],
    ['два|три|четыре лет>года', 4],
    ['NUM года|годов>лет', 4],
    ['два>две NOUN/Fem', 4],
    // Objects are accusative; where is prepositional, where to accusative.
    ['~_/Nom>NOUN/Acc/Fem/Sing/obj', 5],
    ['~_/Nom>NOUN|PROPN/Acc/Anim/obj', 4],
    ['в|на|о ~_/Nom>NOUN|PROPN/Loc', 5],
    ['~жить|~работать|~учиться|~находиться в|на ~_/Acc>NOUN|PROPN/Loc', 4],
    ['~идти|~пойти|~поехать|~ходить|~прийти|~приехать в ~_/Loc>NOUN|PROPN/Acc', 5],
    // Some verbs and prepositions govern the dative or the instrumental.
    ['@dative ~_/Acc>NOUN|PRON/Dat', 5],
    ['к|по ~_/Nom>NOUN/Dat', 3],
    ['@instrumental ~_/Acc>NOUN/Ins', 5],
    ['~стать|~работать|~являться ~_/Nom>NOUN/Ins', 4],
    ['с|со|над|перед|между ~_/Nom>NOUN|PROPN/Ins', 4],
    // Adjectives and past verbs agree in gender and number.
    ['~_/Masc>ADJ|DET/Fem/Nom NOUN', 4],
    ['она ~_/Masc>VERB|AUX/Past/Fem', 4],
    ['нужно|нужен>нужна|нужны', 3],
  ],
  contraction: [
    // О becomes об before a vowel; prepositions gain -о before some clusters.
    ['о>об/case', 5],
    ['об>о NOUN|PROPN', 2],
    ['о|об>обо мне', 4],
    ['с>со мной|своим|своей|своими|всеми|стола|временем|школы|стороны', 5],
    ['в>во вторник|время|франции|всём|всем|всех|втором|второй|многих', 5],
    ['к>ко мне|всем|всему', 4],
    ['во>в @place', 2],
    ['со>с @person', 2],
  ],
  phrase: [
    // Где is for place, куда for direction, and so on through the adverbs.
    ['где>куда ... @motion', 5],
    ['дома>домой ... @motion', 4],
    ['домой>дома ... ~сидеть|~работать|~жить|~остаться', 3],
    ['там>туда ... @motion', 3],
    ['здесь>сюда ... @motion', 3],
    // Conjunctions.
    ['~хотеть , что>чтобы', 5],
    ['потому >что', 3],
    ['ADJ|ADV/Cmp , что|как>чем', 4],
    // Negation is doubled, and it is не before a word.
    ['никогда|ничего|никто|нигде|никого >не VERB', 5],
    ['нет>не VERB/Fin', 3],
    // Degree: очень with adjectives, такой with long ones, no более with a comparative.
    ['много>очень ADJ', 4],
    ['так>такой|такая|такие ADJ/amod', 3],
    ['как>какой|какая|какие ADJ/amod', 2],
    ['более> лучше|хуже|больше|меньше|старше|быстрее', 3],
    ['русский>по-русски ... ~говорить', 3],
  ],
};

export const pitfalls: Pitfalls = { classes, confusions, phrases };
