import type { pairModel as english } from '../en/pair-model.ts';
import type { Translated } from '../translated.ts';

export const pairModel: Translated<typeof english> = {
  intro: 'Primero va aquello en lo que tus alumnos fallarán con más frecuencia.',
  orderOnly: 'Solo el orden de las palabras',
  builtIn: 'Se usa el modelo integrado. Ha aprendido de colecciones públicas de redacciones corregidas.',
  willLearn: 'También aprenderá de tu clase cuando hayas confirmado {needed} errores de hablantes de {native}.',
  learned:
    'Este modelo ha aprendido de {mistakes, plural, one {# error} other {# errores}} que has confirmado, en {essays, plural, one {# redacción} other {# redacciones}} de hablantes de {native}. No guarda ninguna de sus frases.',
  useBuiltIn: 'Usar el modelo integrado',
  useLearned: 'Aprender de mi clase',
  made: '{count, plural, one {# vez} other {# veces}} en tu clase',
  noTraps: 'Calque no ve aquí ninguna trampa para un hablante de {native}.',
  points: {
    articles: 'Sustantivos con artículo',
    subjects: 'Pronombres de sujeto expresados',
    copulas: 'Atributos con un verbo «ser» o «estar»',
    cases: 'Sustantivos en un caso distinto al del sujeto',
    genders: 'Sustantivos con género',
    plurals: 'Sustantivos marcados como plural',
    tenses: 'Verbos que marcan un tiempo',
  },
};
