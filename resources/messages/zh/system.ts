import type { system as english } from '../en/system.ts';
import type { Translated } from '../translated.ts';

export const system: Translated<typeof english> = {
  menu: {
    file: '文件',
    view: '视图',
    save: '保存分析',
    edit: '编辑',
    undo: '撤销',
    redo: '重做',
    cut: '剪切',
    copy: '复制',
    paste: '粘贴',
    selectAll: '全选',
    saveAs: '另存为',
  },
  sheet: { print: '打印', save: '保存为网页' },
  translation: {
    title: '用{target}说',
    box: '这句话的{target}说法',
    needed: '要显示易犯的错误，Calque 需要这句话的{target}说法。请在这里输入。',
    machine: '机器翻译',
    machineNote: '这是机器翻译的，可能有误。你可以修改。',
    working: '正在翻译…',
    again: '重新翻译',
    model: '翻译模型',
    intro: '翻译模型可以替你写出这个句子。它在这台电脑上运行。Calque 只在查找和下载模型时联网，不会发送任何文本。',
    lookUp: '在模型库中查找模型',
    download: '下载 {name}（{megabytes} MB）',
    downloading: '正在下载模型',
    folder: '或选择存有模型的文件夹',
    browse: '选择…',
    useFolder: '使用此文件夹',
    inUse: '使用中：{name}',
    remove: '移除模型',
  },
};
