import type { classroom as english } from '../en/classroom.ts';
import type { Translated } from '../translated.ts';

export const classroom: Translated<typeof english> = {
  library: {
    search: 'Buscar en textos, títulos, notas, etiquetas y estudiantes',
    filters: 'Filtrar, ordenar y exportar',
    from: 'Guardado desde',
    until: 'Guardado hasta',
    onlyPair: 'Solo {pair}',
    exports: { csv: 'Exportar como CSV', json: 'Exportar como JSON', anki: 'Exportar para Anki' },
    empty: 'Aún no hay nada guardado. Aquí estarán los análisis de la pantalla Oración y las redacciones del Aula.',
    noMatch: 'Nada de lo guardado coincide.',
    more: 'Mostrar más',
    findings: '{count, plural, one {# observación} other {# observaciones}}',
    unreviewed: '{count} por revisar',
    newDraft: 'nueva versión',
    removeLabel: 'Eliminar «{name}»',
    removed: 'Se ha eliminado.',
    asSaved: 'guardado el {date}',
    analyseAgain: 'Volver a analizar',
  },

  details: {
    summary: 'Título, notas y etiquetas',
    title: 'Título',
    learner: 'Estudiante',
    tags: 'Etiquetas, separadas por comas',
    notes: 'Notas',
    erase: 'Borrar todos los textos de {learner}',
    confirmErasure:
      '¿Borrar de la biblioteca y de sus copias de seguridad automáticas todos los textos de {learner} en esta clase? No se puede deshacer. Los archivos que hayas guardado en otro lugar no se tocan.',
  },

  backups: {
    title: 'Copias de seguridad',
    intro:
      'Una copia de seguridad es un solo archivo que lo contiene todo. Calque también guarda algunas por su cuenta, junto a la base de datos.',
    save: 'Guardar una copia',
    restoreFile: 'Restaurar desde un archivo',
    restore: 'Restaurar',
    reasons: { daily: 'diaria', migration: 'antes de una actualización', restore: 'antes de una restauración' },
    confirm: '¿Sustituir todo el contenido de Calque por esta copia? Antes se hará una copia de lo que hay ahora.',
    restored: 'Se ha restaurado la copia de seguridad.',
    damaged: 'La base de datos estaba dañada. Se ha apartado con el nombre {file} y Calque ha creado una nueva.',
    noneAutomatic: 'No hay ninguna copia automática, pero puedes restaurar desde un archivo más abajo.',
    restoreLast: 'Restaurar la copia del {date}',
    startAfresh: 'Continuar sin restaurar',
  },

  classroom: {
    class: 'Clase',
    firstClass: 'Clase de {language}',
    newClass: 'Nueva clase',
    start: 'Crear',
    tabs: { texts: 'Textos', report: 'Informe', lesson: 'Antes de clase' },
    empty: 'Esta clase aún no tiene textos.',
    next: 'Siguiente: {learner}',
  },

  importing: {
    files: 'Suelta aquí las redacciones o elígelas',
    hint: 'Un archivo txt, docx o PDF lleva el nombre de su estudiante. Un archivo csv o xlsx tiene una fila por estudiante, con las columnas learner, text y, si su lengua materna no es {native}, native.',
    paste: 'O pega un texto',
    add: 'Añadir el texto',
    progress: 'Comprobando los textos',
    outcome:
      '{added, plural, one {# texto añadido} other {# textos añadidos}}{repeated, plural, =0 {} one {; # ya estaba} other {; # ya estaban}}.',
  },

  columns: {
    question: '¿Qué contiene cada columna de {file}?',
    learner: 'Nombre del estudiante',
    text: 'Texto',
    native: 'Lengua materna',
    use: 'Usar estas columnas',
    skip: 'Omitir este archivo',
  },

  review: {
    findings: 'Observaciones',
    none: 'No se han encontrado problemas.',
    accepted: { action: 'Aceptar', done: 'Aceptada' },
    dismissed: { action: 'Descartar', done: 'Descartada' },
    added: 'Añadida por ti',
    keys: 'Teclas: A acepta, D descarta, U deshace, J y K pasan de una observación a otra. Una observación cuenta mientras no se descarte.',
    addTitle: 'Añadir un error que Calque no ha visto',
    sentence: 'Oración',
    shouldRead: 'Debería decir',
    add: 'Añadir la observación',
  },

  drafts: { title: 'Desde la versión anterior', gone: 'Ya no se señalan', still: 'Siguen ahí', new: 'Nuevas' },

  reading: {
    box: 'Pega un texto de lectura',
    hardest: 'Dónde es más probable que se equivoque esta clase',
    none: 'Ninguna de estas oraciones se presta a errores de orden de palabras en esta clase',
    speakers: 'Hablantes de {languages}',
  },

  exercises: {
    intro: 'Basados en los errores que cometen en {target} los hablantes de {native}.',
    source: 'Origen de las oraciones',
    sources: { examples: 'Los ejemplos de Calque', text: 'Un texto que yo pegue', library: 'Toda la biblioteca' },
    fromClass: 'Errores cometidos en «{name}»',
    count: 'Como máximo',
    kinds: { choose: 'Elegir la oración correcta', order: 'Ordenar las palabras', find: 'Encontrar el error' },
    prompts: {
      choose: '¿Qué oración es correcta?',
      order: 'Ordena las palabras.',
      find: '¿Qué palabra está mal colocada?',
      findForm: '¿Qué palabra está mal escrita?',
    },
    practise: 'Practicar',
    worksheet: 'Crear una ficha',
    progress: 'Ejercicios hechos',
    check: 'Comprobar',
    clear: 'Volver a empezar',
    outcomes: {
      right: 'Correcto.',
      'also-right': 'Ese orden también vale. Este es el que teníamos en mente.',
      wrong: 'No del todo. Este ejercicio volverá a salir.',
    },
    next: 'Siguiente',
    finished:
      'Has terminado: {right} de {total} bien a la primera. Lo que hayas fallado saldrá primero la próxima vez.',
  },
};
