import type { sheets as english } from '../en/sheets.ts';
import type { Translated } from '../translated.ts';

export const sheets: Translated<typeof english> = {
  guide: {
    title: '写给{native}母语者的{target}指南',
    intro: '最容易导致错误的差异，影响最大的排在最前。',
    footer: '由 Calque 根据句子统计生成。例句由语言模型编写。',
  },

  report: {
    title: '“{name}”的错误报告',
    summary:
      '{essays, plural, other {# 篇文本}}，{words, plural, other {# 个词}}，{findings, plural, other {# 处错误}}。',
    unreviewed: '有 {count, plural, other {# 篇文本}}尚未批改，其中只计入 Calque 发现的问题，可能有遗漏。',
    teachNext: '接下来教什么',
    reach: '{learners, plural, other {# 名学生}}共犯 {count, plural, other {# 处错误}}',
    expectedOnly: '尚未出现，但预计这些学生会犯',
    byConstruction: '按语法结构',
    construction: '语法结构',
    found: '发现的错误',
    expected: '根据母语预计',
    byLearner: '按学生',
    learner: '学生',
    native: '母语',
    rate: '每 100 词',
    progress: '变化趋势',
    progressLabel: '各篇文本每 100 词的错误数：{rates}',
    sentencesByConstruction: '句子（按语法结构）',
    sentencesByLearner: '句子（按学生）',
    byKind: '按类别',
    kind: '类别',
    learners: '学生人数',
    numbered: '学生 {number}',
  },

  worksheet: {
    title: '{language}练习',
    name: '姓名',
    date: '日期',
    instructions: {
      choose: '在正确的句子旁打勾。',
      order: '把这些词按正确的顺序填入空白处。',
      find: '每个句子都有一处错误，请写出正确的句子。',
    },
    key: '参考答案',
    also: '也正确：',
    underlined: '如有画线的词，只改这些词。',
  },

  feedback: {
    title: '作文反馈',
    author: '老师',
    tasks: {
      underlines: '找出画线处的问题并改正。',
      codes: '改正画线处。符号表示错误的类别。',
      corrections: '每个编号对应下方的一条批注。',
    },
    nothingMarked: '没有标出错误。',
    comment: '老师的评语',
    workOn: '需要加强的地方',
    times: '{count, plural, other {# 次}}',
    notes: '批注',
    insert: '加上“{words}”',
    leaveOut: '删去“{words}”',
  },
};
