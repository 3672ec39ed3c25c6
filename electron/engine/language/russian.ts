import { FREE_ORDER, words, type Language } from './language.ts';

export const russian: Language = {
  code: 'ru',
  negation: words('не'),
  questionWords: words(`
    что кто кого кому кем чего чем чём где куда откуда когда почему зачем как сколько какой какая какое какие какую
    каком каких чей чья чьё чьи`),
  // The conditional particle is annotated as an auxiliary, but goes where no verb does.
  restate: ({ form }) => (form === 'бы' ? { relation: 'discourse' } : undefined),
  ...FREE_ORDER,
  writing: { abbreviations: words('г гг вв т д ул см англ руб тыс') },
};
