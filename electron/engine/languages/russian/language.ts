import { FREE_ORDER, words, type Language } from '../language.ts';

export const russian: Language = {
  code: 'ru',
  negation: words('не'),
  prepositions: ['в', 'на', 'с', 'к', 'из', 'у', 'о', 'для', 'за', 'по'],
  questionWords: words(`
    что кто кого кому кем чего чем чём где куда откуда когда почему зачем как сколько какой какая какое какие какую
    каком каких чей чья чьё чьи`),
  // The conditional particle is annotated as an auxiliary, but goes where no verb does.
  restate: ({ form }) => (form === 'бы' ? { relation: 'discourse' } : undefined),
  ...FREE_ORDER,
  declinesNames: true,
  senses: {
    time: words(`
      когда сейчас теперь тогда сегодня вчера завтра скоро рано поздно уже всегда никогда часто иногда утром
      днём вечером ночью день неделю неделе месяц год году час часов летом зимой весной осенью`),
    place: words('где куда здесь тут там дома домой в во на из под над за около между'),
  },
  writing: { abbreviations: words('г гг вв т д ул см англ руб тыс') },
};
