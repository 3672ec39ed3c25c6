import type { sheets as english } from '../en/sheets.ts';
import type { Translated } from '../translated.ts';

export const sheets: Translated<typeof english> = {
  guide: {
    title: '写给{native}母语者的{target}语序指南',
    intro: '最容易导致错误的差异，影响最大的排在最前。',
    footer: '由 Calque 根据句子统计生成。例句由语言模型编写。',
  },

  report: {
    title: '“{name}”的错误报告',
    summary:
      '{essays, plural, other {# 篇文本}}，{words, plural, other {# 个词}}，{findings, plural, other {# 处错误}}。',
    unreviewed: '其中包括 {count, plural, other {# 处尚未复核的问题}}。',
    misses: '在学生实际写的{language}中，批改者每改 10 处语序，Calque 大约会漏掉 {missed} 处，所以这些数字偏低。',
    unmeasured: 'Calque 在学生实际写的{language}中会漏掉多少错误，尚未测量。预计这些数字会偏低。',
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
  },

  worksheet: {
    title: '{language}练习',
    name: '姓名',
    date: '日期',
    instructions: {
      choose: '在正确的句子旁打勾。',
      order: '把这些词按正确的顺序排列。',
      find: '每个句子都有一处错误，请写出正确的句子。',
    },
    key: '参考答案',
    keyNote: '学生的答案即使与参考答案不同，也可能是正确的。',
    also: '也正确：',
  },
};
