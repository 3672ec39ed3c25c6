import type { classroom as english } from '../en/classroom.ts';
import type { Translated } from '../translated.ts';

export const classroom: Translated<typeof english> = {
  library: {
    search: '搜索文本、标题、备注、标签和学生',
    filters: '筛选、排序和导出',
    from: '保存日期从',
    until: '保存日期至',
    onlyPair: '仅限{pair}',
    exports: { csv: '导出为 CSV', json: '导出为 JSON', anki: '导出为 Anki 格式' },
    empty: '还没有保存任何内容。“句子”页面的分析和“课堂”页面的作文会显示在这里。',
    noMatch: '没有符合条件的已保存内容。',
    more: '显示更多',
    findings: '{count, plural, other {# 处问题}}',
    unreviewed: '{count} 处待复核',
    newDraft: '新一稿',
    removeLabel: '删除“{name}”',
    removed: '已删除。',
    asSaved: '保存于 {date}',
    analyseAgain: '重新分析',
  },

  details: {
    summary: '标题、备注和标签',
    title: '标题',
    learner: '学生',
    tags: '标签，用逗号隔开',
    notes: '备注',
    erase: '清除{learner}的全部文本',
    confirmErasure:
      '要从资料库及其自动备份中清除{learner}在本班的全部文本吗？此操作无法撤销。你保存在别处的文件不受影响。',
  },

  backups: {
    title: '备份与恢复',
    intro: '备份是一个包含全部内容的文件。Calque 自己也会在数据库所在的位置保留几份。',
    save: '保存备份',
    restoreFile: '从文件恢复',
    restore: '恢复',
    reasons: { daily: '每日备份', migration: '更新前', restore: '恢复前' },
    confirm: '要用这份备份替换 Calque 中的全部内容吗？现有内容会先备份。',
    restored: '备份已恢复。',
    damaged: '数据库已损坏，现已另存为 {file}。Calque 新建了一个数据库。',
    noneAutomatic: '没有自动备份，但你可以在下方从文件恢复。',
    restoreLast: '恢复 {date} 的备份',
    startAfresh: '不恢复，继续使用',
  },

  classroom: {
    class: '班级',
    firstClass: '{language}班',
    newClass: '新班级',
    start: '创建',
    tabs: { texts: '文本', report: '报告', lesson: '课前准备' },
    empty: '这个班还没有文本。',
    next: '下一位：{learner}',
  },

  importing: {
    files: '把作文拖到这里，或选择文件',
    hint: 'txt、docx 或 PDF 文件以学生姓名命名。csv 或 xlsx 文件每行一名学生，包含 learner 和 text 两列；如果母语不是{native}，再加 native 列。',
    paste: '或粘贴一篇文本',
    add: '添加文本',
    progress: '正在检查文本',
    outcome: '已添加 {added, plural, other {# 篇文本}}{repeated, plural, =0 {} other {；另有 # 篇已存在}}。',
  },

  columns: {
    question: '{file} 的各列分别是什么？',
    learner: '学生姓名',
    text: '文本',
    native: '母语',
    use: '使用这些列',
    skip: '跳过此文件',
  },

  review: {
    findings: '发现的问题',
    none: '未发现问题。',
    accepted: { action: '接受', done: '已接受' },
    dismissed: { action: '忽略', done: '已忽略' },
    added: '由你添加',
    keys: '快捷键：A 接受，D 忽略，U 撤销，J 和 K 切换。问题只要未被忽略，就会计入统计。',
    addTitle: '补充 Calque 漏掉的问题',
    sentence: '句子',
    shouldRead: '应改为',
    add: '添加问题',
  },

  drafts: { title: '与上一稿相比', gone: '不再标出', still: '仍然存在', new: '新出现' },

  reading: {
    box: '粘贴一篇阅读材料',
    hardest: '这个班最容易出错的地方',
    none: '这里没有容易让这个班犯语序错误的句子',
    speakers: '{languages}母语者',
  },

  exercises: {
    intro: '根据{native}母语者在{target}中会犯的错误编成。',
    source: '句子来源',
    sources: { examples: 'Calque 的例句', text: '我粘贴的文本', library: '资料库的全部内容' },
    fromClass: '“{name}”犯过的错误',
    count: '最多题数',
    kinds: { choose: '选出正确的句子', order: '连词成句', find: '找出错误' },
    prompts: {
      choose: '哪个句子是正确的？',
      order: '把这些词按正确的顺序排列。',
      find: '哪个词的位置不对？',
      findForm: '哪个词写错了？',
    },
    practise: '开始练习',
    worksheet: '生成练习卷',
    progress: '已完成的练习',
    check: '检查',
    clear: '重来',
    outcomes: {
      right: '正确。',
      'also-right': '这个语序也可以。下面是我们的参考答案。',
      wrong: '不太对。这道题还会再出现。',
    },
    next: '下一题',
    finished: '完成：共 {total} 题，一次答对 {right} 题。答错的题下次会先出现。',
  },
};
