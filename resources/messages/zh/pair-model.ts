import type { pairModel as english } from '../en/pair-model.ts';
import type { Translated } from '../translated.ts';

export const pairModel: Translated<typeof english> = {
  intro: '学生最可能经常出错的地方排在最前面。',
  orderOnly: '只看语序',
  builtIn: '正在使用内置模型。它从公开的作文批改语料中学习而来。',
  willLearn: '当您确认了母语为{native}的学生的 {needed} 处错误后，它也会向您的班级学习。',
  learned:
    '这个模型学习了您在母语为{native}的学生的{essays, plural, other { # 篇作文}}中确认的{mistakes, plural, other { # 处错误}}。它不保存学生的任何句子。',
  useBuiltIn: '使用内置模型',
  useLearned: '向我的班级学习',
  made: '您的班级错了{count, plural, other { # 次}}',
  noTraps: '对母语为{native}的人，Calque 在这里没有发现陷阱。',
  points: {
    articles: '带冠词的名词',
    subjects: '说出来的主语代词',
    copulas: '带系动词的表语',
    cases: '不用主格的名词',
    genders: '有性的名词',
    plurals: '标出复数的名词',
    tenses: '标出时态的动词',
  },
};
