import type { refusals as english } from '../en/refusals.ts';
import type { Translated } from '../translated.ts';

export const refusals: Translated<typeof english> = {
  text: {
    empty: '文本是空的。请输入或粘贴一个句子。',
    tooLong: '文本太长：有 {length, number} 个字符，上限为 {limit, number} 个。',
    noWords: '文本中没有任何词。',
    neither: '这看起来既不是{native}，也不是{target}，可能是{found}。',
    notTarget: '这看起来不是{target}，可能是{found}。',
    needsTarget: 'Calque 无法分析{native}。请改用{target}输入句子。',
    longRun: '文本中有连续 {limit, number} 个以上的字符没有空格或句读，不像是正常的文章。',
  },

  languages: {
    unreadable: 'Calque 无法分析{language}。它能分析{readable}。',
    same: '两种语言都是{language}。请选择两种不同的语言。',
    taken: 'Calque 中已有{language}（{code}）。',
    unknownNative: '{learner}：Calque 不认识“{given}”，已按母语为{native}处理。',
  },

  file: {
    notSaved: '无法保存 {name}：{cause}。',
    tooLarge: '{name} 超过了 {megabytes} MB。',
    unpacksTooLarge: '{name} 解压后的文本超过了 {megabytes} MB。',
    notText: 'Calque 无法读取 {name} 这类文件。请先另存为 docx、PDF 或纯文本。',
    damaged: '{name} 不是 {kind}，或已损坏。',
    kinds: {
      epub: 'EPUB 电子书',
      docx: 'Word 文档',
      doc: 'Word 文档',
      odt: 'OpenDocument 文本',
      rtf: 'RTF 文档',
      workbook: '电子表格',
      zip: 'zip 文件',
      pdf: 'PDF 文件',
    },
    encrypted: '{name} 已加密。请另存一份没有密码或复制保护的副本。',
    scan: '{name} 没有文本层，似乎是扫描件或照片。请索取键入的文档，或先进行文字识别（OCR）。',
    malformedTable: '{name} 不是格式正确的表格：第 {row} 行的引号没有闭合。',
    tooManyCells: '{name} 第 {row} 行的单元格比列标题多。请给该行的文本加上英文双引号。',
    noRows: '{name} 中没有同时包含学生和文本的行。',
    tooLong: '{name} 太长：上限为 {limit, number} 个字符。',
    tooIntricate: '{name} 的段落或格式过多。请先另存为纯文本。',
    tooManyRows: '{name} 超过 {limit, number} 行。请拆分成几个文件。',
    tooManyFiles: '{name} 中的文件超过 {limit, number} 个。请每次添加一个班级。',
    noFiles: '{name} 中没有文件。',
    photo: '{name} 是照片或扫描件，而 Calque 只能读取键入的文本。请索取原文档，或用文字识别（OCR）提取文本后粘贴。',
    link: '{name} 只是指向 Google 云端硬盘的链接。请从那里下载文档或其文件夹。',
    row: '第 {row} 行',
    emptyRow: '{name} 第 {row} 行的 {learner} 没有文本。',
    unreadSheet: '已跳过 {name} 的工作表“{sheet}”。如需读取，请将其列标题设为“姓名”和“作文”。',
    unreadTable: '已跳过表格 {name}。请单独添加它以选择列。',
  },

  causes: {
    full: '磁盘已满',
    forbidden: '没有访问权限',
    busy: '另一个程序正在使用它',
    misplaced: '文件夹不存在，或名称已被占用',
    disk: '磁盘没有响应',
  },

  conllu: {
    invalid: '{name} 第 {line} 行不是有效的 CoNLL-U：{problem}。',
    columns: '应有 10 列，以制表符分隔，实际有 {found} 列',
    number: '词的编号应为 {expected}，实际为“{found}”',
    tag: '“{tag}”不是 Universal Dependencies 的词类',
    head: '中心词“{head}”不是本句中的词',
    circle: '各中心词构成了循环',
    range: '“{range}”不对应本句中的任何词',
  },

  training: {
    otherLanguage: '{name} 用的似乎是{found}，而不是{language}。',
    cannotTag: 'Calque 无法为{language}标注词类，所以不能从 {name} 中学习。请改用 CoNLL-U 文件。',
    tooSmall: '语料太少：{names} 中有 {words} 个词，至少需要 {least} 个。',
    noLearnersTexts: '请先选择学生的文本。',
    running: '已经在为这对语言训练模型了。',
    noModel: '没有模型“{id}”，它可能已被删除。',
  },

  exercises: {
    nothingSaved: '那里保存的内容中还没有可供练习的句子。',
    noMistakes: '这些句子都不容易让说这种语言的人犯这类错误。请换一些句子或设置试试。',
  },

  lessons: {
    gone: '没有这条所教内容，它可能已被撤销。',
    unchanged: '修改后的句子与原句相同。',
    notInSentence: '这个句子里没有“{word}”。',
    otherLetters: '切分时句子的文字保持不变，只改变空格的位置。',
    tooMany: '这对语言已有 {limit, number} 条所教内容，达到了上限。请先撤销一些。',
  },

  translator: {
    none: 'Calque 不知道有可下载的{native}译{target}模型。你可以选择存有模型的文件夹。',
    unreachable: '无法连接模型库（{cause}）。请重试：下载会从中断处继续。',
    busy: '已经在为这对语言下载模型了。',
    notAModel: '{folder} 不是 ONNX 格式的翻译模型：缺少 {file}。',
    otherPair: '这个模型不能把{native}译成{target}。',
    notChosen: '这对语言没有翻译模型。',
    noRuntime:
      '翻译模型无法在此运行，因为 Transformers.js 缺失或无法加载。它无法在 Intel 版 Mac 上加载，在 Windows 上则需要 Visual C++ 运行库。',
    failed: '翻译模型未能运行（{cause}）。',
    gone: '模型库没有提供 {name}。',
    silent: '没有响应',
    intercepted: '作出响应的不是模型库，可能是网络过滤器',
    damaged: '{file} 下载后已损坏，已被删除。请重新下载。',
  },

  storage: {
    gone: '该条目已不在资料库中。',
    cannotWrite: 'Calque 无法写入 {folder}（{cause}）。未做任何更改。',
    damaged: '数据库已损坏，现已另存为 {file}。可以在“资料库”中恢复备份。',
    notABackup: '这不是 Calque 的备份，或者备份已损坏。未做任何更改。',
    foreign: '这不是 Calque 的数据库。它未被改动。',
    newer: '这个数据库由更新版本的 Calque 写入。它未被改动；请更新 Calque 后再打开。',
    pack: '数据包 {file} 缺失或已损坏。请重新安装 Calque。',
    model: '{folder} 中的模型缺失或已损坏。请重新安装 Calque。',
    noRuntime: 'Calque 无法启动用于读取文本的 ONNX Runtime（{cause}）。请关闭其他程序，或重新安装 Calque。',
  },

  workerDied: '一个后台进程意外停止。没有丢失任何内容，请重试。',
  unreachable: 'Calque 已停止运行。你的文本还在这里，请先复制，再重新启动 Calque。',
};
