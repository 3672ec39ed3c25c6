import type { refusals as english } from '../en/refusals.ts';
import type { Translated } from '../translated.ts';

export const refusals: Translated<typeof english> = {
  text: {
    empty: 'El texto está vacío. Escribe o pega una oración.',
    tooLong: 'El texto es demasiado largo: tiene {length, number} caracteres y el límite es {limit, number}.',
    noWords: 'El texto no contiene ninguna palabra.',
    neither: 'Esto no parece estar ni en {native} ni en {target}. Puede que esté en {found}.',
    notTarget: 'Esto no parece estar en {target}. Puede que esté en {found}.',
    needsTarget: 'Calque no sabe leer {native}. Escribe una oración en {target}.',
    longRun: 'El texto tiene más de {limit, number} caracteres seguidos sin un espacio, así que no es prosa.',
  },

  languages: {
    unreadable: 'Calque no sabe leer {language}. Lee {readable}.',
    same: 'Las dos lenguas son la misma ({language}). Elige dos lenguas distintas.',
    taken: 'Calque ya tiene esta lengua: {language} ({code}).',
    unknownNative: '{learner}: Calque no conoce «{given}» y ha usado {native} como lengua materna.',
  },

  file: {
    notSaved: 'No se ha podido guardar {name}: {cause}.',
    tooLarge: '{name} ocupa más de {megabytes} MB.',
    unpacksTooLarge: 'Una vez descomprimido, {name} contiene más de {megabytes} MB de texto.',
    notText: 'Calque no lee este tipo de archivo: {name}. Guárdalo antes como docx, PDF o texto sin formato.',
    damaged: '{name} no es {kind} o está dañado.',
    kinds: {
      epub: 'un libro EPUB',
      docx: 'un documento de Word',
      doc: 'un documento de Word',
      odt: 'un texto de OpenDocument',
      rtf: 'un documento RTF',
      workbook: 'una hoja de cálculo',
      zip: 'un archivo zip',
      pdf: 'un PDF',
    },
    encrypted: '{name} está cifrado. Guarda una copia sin contraseña ni protección anticopia.',
    scan: '{name} no tiene capa de texto: parece un escaneo o una foto. Pide el documento tecleado, o aplícale antes el reconocimiento de caracteres (OCR).',
    malformedTable: '{name} no es una tabla bien formada: unas comillas de la fila {row} no se cierran.',
    tooManyCells: 'La fila {row} de {name} tiene más celdas que encabezados. Pon su texto entre comillas rectas.',
    noRows: '{name} no tiene ninguna fila con un estudiante y un texto.',
    tooLong: '{name} es demasiado largo: el límite es de {limit, number} caracteres.',
    tooIntricate: '{name} tiene demasiados párrafos o demasiado formato. Guárdalo antes como texto sin formato.',
    tooManyRows: '{name} tiene más de {limit, number} filas. Divídelo en varios archivos.',
    tooManyFiles: '{name} contiene más de {limit, number} archivos. Añade las clases de una en una.',
    noFiles: '{name} no contiene ningún archivo.',
    photo:
      '{name} es una foto o un escaneo, y Calque solo lee texto tecleado. Pide el documento, o extrae el texto con reconocimiento de caracteres (OCR) y pégalo.',
    link: '{name} es solo un enlace a Google Drive. Descarga desde allí el documento o su carpeta.',
    row: 'Fila {row}',
    emptyRow: '{learner} no tiene texto en la fila {row} de {name}.',
    unreadSheet: 'Se ha omitido la hoja «{sheet}» de {name}. Para que se lea, titula sus columnas «alumno» y «texto».',
    unreadTable: 'Se ha omitido la tabla {name}. Añádela por separado para elegir sus columnas.',
    unusable: 'No se puede usar {name}: {cause}.',
  },

  causes: {
    full: 'el disco está lleno',
    forbidden: 'no se permite el acceso',
    busy: 'otro programa lo está usando',
    misplaced: 'falta la carpeta, o su nombre ya está en uso',
    disk: 'el disco no responde',
    database: 'un fallo de Calque',
  },

  invalid: {
    empty: '«{field}» está vacío.',
    tooLong: '«{field}» es demasiado largo: el límite es de {limit, number} caracteres.',
    tooMany: '«{field}» tiene demasiados elementos: el límite es {limit, number}.',
    tooHigh: '«{field}» puede ser como máximo {limit, number}.',
    tooLow: '«{field}» debe ser como mínimo {limit, number}.',
    notNumber: '«{field}» debe ser un número entero.',
    code: '«{field}» debe ser un código de idioma, como «hu» o «de-ch».',
    other: '«{field}» falta, o no es uno de los valores posibles.',
  },

  fields: {
    request: 'Solicitud',
    learner: 'Alumno',
    name: 'Nombre',
    className: 'Clase',
    assignment: 'Tarea',
    title: 'Título',
    text: 'Texto',
    sentence: 'Oración',
    corrected: 'Corrección',
    replacement: 'Corrección',
    comment: 'Comentario',
    notes: 'Notas',
    tags: 'Etiquetas',
    search: 'Búsqueda',
    answer: 'Respuesta',
    native: 'Lengua materna',
    target: 'Lengua meta',
    code: 'Código',
    folder: 'Carpeta',
    files: 'Archivos',
    kinds: 'Tipos',
    count: 'Número',
  },

  conllu: {
    invalid: 'La línea {line} de {name} no es CoNLL-U válido: {problem}.',
    columns: 'se esperaban 10 columnas separadas por tabuladores y hay {found}',
    number: 'se esperaba el número de palabra {expected} y aparece «{found}»',
    tag: '«{tag}» no es una clase de palabra de Universal Dependencies',
    head: 'el núcleo «{head}» no es una palabra de esta oración',
    circle: 'sus núcleos forman un ciclo',
    range: '«{range}» no designa ninguna palabra de esta oración',
  },

  training: {
    otherLanguage: '{name} parece estar en {found}, no en {language}.',
    cannotTag:
      'Calque no sabe etiquetar textos en {language}, así que no puede aprender de {name}. Dale un archivo CoNLL-U en su lugar.',
    tooSmall:
      'El corpus es demasiado pequeño: hay {words, plural, one {# palabra} other {# palabras}} en {names} y se necesitan al menos {least, number}.',
    noLearnersTexts: 'Elige primero los textos de los estudiantes.',
    running: 'Ya se está entrenando un modelo para este par.',
    noModel: 'No hay ningún modelo «{id}». Puede que se haya eliminado.',
  },

  exercises: {
    nothingSaved: 'Lo guardado ahí aún no contiene ninguna oración para practicar.',
    noMistakes:
      'Ninguna de estas oraciones se presta a un error así para quien habla esta lengua. Prueba con otras oraciones u otros ajustes.',
  },

  lessons: {
    gone: 'Esa lección no existe. Puede que ya se haya deshecho.',
    unchanged: 'La corrección es igual que la oración.',
    notInSentence: '«{word}» no está en esta oración.',
    otherLetters: 'Una división conserva las letras de la oración y solo cambia dónde van los espacios.',
    tooMany: 'Este par tiene {limit, number} lecciones, que es el límite. Deshaz algunas primero.',
  },

  translator: {
    none: 'Calque no conoce ningún modelo descargable del {native} al {target}. Puedes elegir una carpeta que contenga uno.',
    unreachable:
      'No se puede acceder al repositorio de modelos ({cause}). Vuelve a intentarlo: la descarga continúa donde se detuvo.',
    busy: 'Ya se está descargando un modelo para este par.',
    notAModel: '{folder} no es un modelo de traducción en formato ONNX: le falta {file}.',
    otherPair: 'Este modelo no traduce de {native} a {target}.',
    notChosen: 'Este par no tiene modelo de traducción.',
    noRuntime:
      'Los modelos de traducción no pueden funcionar aquí porque Transformers.js falta o no se carga. No se carga en un Mac con Intel, y en Windows necesita el runtime de Visual C++.',
    failed: 'El modelo de traducción no ha funcionado ({cause}).',
    gone: 'El repositorio de modelos no ofrece {name}.',
    silent: 'no responde',
    intercepted: 'ha respondido otra cosa, quizá el filtro de la red',
    damaged: '{file} ha llegado dañado y se ha eliminado. Vuelve a intentar la descarga.',
  },

  storage: {
    gone: 'Ese elemento ya no está en la biblioteca.',
    cannotWrite: 'Calque no puede escribir en {folder} ({cause}). No se ha cambiado nada.',
    damaged:
      'La base de datos estaba dañada y se ha apartado con el nombre {file}. Se puede restaurar una copia de seguridad desde Ajustes.',
    notABackup: 'Esto no es una copia de seguridad de Calque, o está dañada. No se ha cambiado nada.',
    foreign: 'La base de datos no es de Calque. No se ha tocado.',
    newer:
      'La base de datos la escribió una versión más reciente de Calque. No se ha tocado; actualiza Calque para abrirla.',
    pack: 'El paquete {file} falta o está dañado. Vuelve a instalar Calque.',
    model: 'El modelo de {folder} falta o está dañado. Vuelve a instalar Calque.',
    noRuntime:
      'Calque no puede iniciar ONNX Runtime, que lee los textos ({cause}). Cierra otros programas o vuelve a instalar Calque.',
    taken: 'Ese nombre ya está en uso. Elige otro.',
    failed: 'No se ha podido leer ni modificar la biblioteca: {cause}.',
  },

  workerDied:
    'Un proceso en segundo plano se ha detenido de forma inesperada. No se ha perdido nada; vuelve a intentarlo.',
  unreachable: 'Calque ya no se está ejecutando. Tu texto sigue aquí; cópialo antes de volver a iniciar Calque.',
};
