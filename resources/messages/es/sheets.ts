import type { sheets as english } from '../en/sheets.ts';
import type { Translated } from '../translated.ts';

export const sheets: Translated<typeof english> = {
  guide: {
    title: 'Guía de {target} para hablantes de {native}',
    intro: 'Las diferencias con más probabilidad de causar errores, empezando por las peores.',
    footer: 'Hecho con Calque a partir de recuentos de oraciones. Los ejemplos los ha escrito un modelo de IA.',
  },

  report: {
    title: 'Errores en «{name}»',
    summary:
      '{essays, plural, one {# texto} other {# textos}}, {words, plural, one {# palabra} other {# palabras}}, {findings, plural, one {# error} other {# errores}}.',
    unreviewed:
      '{count, plural, one {Un texto no se ha revisado} other {# textos no se han revisado}}: ahí solo constan las observaciones de Calque, que pasa errores por alto.',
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
    byKind: 'Por tipo',
    kind: 'Tipo',
    learners: 'Estudiantes',
    numbered: 'Estudiante {number}',
  },

  worksheet: {
    title: 'Ejercicios de {language}',
    name: 'Nombre',
    date: 'Fecha',
    instructions: {
      choose: 'Marca la oración correcta.',
      order: 'Escribe las palabras en el hueco, en el orden correcto.',
      find: 'Cada oración tiene un error. Escríbela correctamente.',
    },
    key: 'Soluciones',
    also: 'También es correcto:',
    underlined: 'Si hay palabras subrayadas, cambia solo esas.',
  },

  feedback: {
    title: 'Correcciones',
    author: 'Docente',
    tasks: {
      underlines: 'Averigua qué falla en las palabras subrayadas y corrígelas.',
      codes: 'Corrige las palabras subrayadas. Cada código indica el tipo de error.',
      corrections: 'Cada número remite a una nota más abajo.',
    },
    nothingMarked: 'No hay errores marcados.',
    comment: 'Comentario de tu docente',
    workOn: 'Qué practicar',
    times: '{count, plural, one {una vez} other {# veces}}',
    notes: 'Notas',
    insert: 'añadir «{words}»',
    leaveOut: 'quitar «{words}»',
  },
};
