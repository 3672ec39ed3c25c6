import type { sheets as english } from '../en/sheets.ts';
import type { Translated } from '../translated.ts';

export const sheets: Translated<typeof english> = {
  guide: {
    title: 'El orden de palabras en {target} para hablantes de {native}',
    intro: 'Las diferencias con más probabilidad de causar errores, empezando por las peores.',
    footer: 'Hecho con Calque a partir de recuentos de oraciones. Los ejemplos los ha escrito un modelo de IA.',
  },

  report: {
    title: 'Errores en «{name}»',
    summary:
      '{essays, plural, one {# texto} other {# textos}}, {words, plural, one {# palabra} other {# palabras}}, {findings, plural, one {# error} other {# errores}}.',
    unreviewed: '{count, plural, one {Se incluye # observación} other {Se incluyen # observaciones}} aún sin revisar.',
    misses:
      'En textos reales de estudiantes de {language}, Calque pasa por alto alrededor de {missed} de cada 10 correcciones de orden de palabras que haría un docente, así que estas cifras se quedan cortas.',
    unmeasured:
      'No se ha medido cuánto pasa por alto Calque en textos reales de estudiantes de {language}. Cabe esperar que estas cifras se queden cortas.',
    teachNext: 'Qué enseñar ahora',
    reach:
      '{count, plural, one {# error} other {# errores}} de {learners, plural, one {# estudiante} other {# estudiantes}}',
    expectedOnly: 'Aún no se ha visto, pero cabe esperarlo en estos estudiantes',
    byConstruction: 'Por construcción',
    construction: 'Construcción',
    found: 'Errores encontrados',
    expected: 'Proporción esperada según las lenguas maternas',
    byLearner: 'Por estudiante',
    learner: 'Estudiante',
    native: 'Habla',
    rate: 'Por 100 palabras',
    progress: 'Evolución',
    progressLabel: 'Errores por cada 100 palabras, texto a texto: {rates}',
    sentencesByConstruction: 'Las oraciones, por construcción',
    sentencesByLearner: 'Las oraciones, por estudiante',
  },

  worksheet: {
    title: 'Ejercicios de {language}',
    name: 'Nombre',
    date: 'Fecha',
    instructions: {
      choose: 'Marca la oración correcta.',
      order: 'Ordena las palabras.',
      find: 'Cada oración tiene un error. Escríbela correctamente.',
    },
    key: 'Soluciones',
    keyNote: 'Una respuesta distinta de la solución también puede ser correcta.',
    also: 'También es correcto:',
  },
};
