import type { system as english } from '../en/system.ts';
import type { Translated } from '../translated.ts';

export const system: Translated<typeof english> = {
  menu: {
    file: 'Archivo',
    view: 'Ver',
    save: 'Guardar el análisis',
    edit: 'Edición',
    undo: 'Deshacer',
    redo: 'Rehacer',
    cut: 'Cortar',
    copy: 'Copiar',
    paste: 'Pegar',
    selectAll: 'Seleccionar todo',
    saveAs: 'Guardar como',
  },
  sheet: { print: 'Imprimir', save: 'Guardar como página web' },
  translation: {
    title: 'En {target}',
    box: 'La oración en {target}',
    needed: 'Para mostrar los errores probables, Calque necesita la oración en {target}. Escríbela aquí.',
    machine: 'Traducción automática',
    machineNote: 'La ha hecho una máquina y puede estar mal. Puedes editarla.',
    working: 'Traduciendo…',
    again: 'Volver a traducir',
    model: 'Modelo de traducción',
    intro:
      'Un modelo de traducción puede escribir esta oración por ti. Funciona en este equipo. Calque solo usa la red para buscarlo y descargarlo, y no se envía ningún texto.',
    lookUp: 'Buscar un modelo en el repositorio',
    download: 'Descargar {name} ({megabytes} MB)',
    downloading: 'Descargando el modelo',
    folder: 'O una carpeta que contenga uno',
    browse: 'Elegir…',
    useFolder: 'Usar esta carpeta',
    inUse: 'En uso: {name}',
    remove: 'Quitar el modelo',
    asking: 'Consultando el repositorio…',
    unknown: 'Calque no conoce ningún modelo descargable del {native} al {target}.',
  },
};
