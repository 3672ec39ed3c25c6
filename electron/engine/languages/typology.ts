/** What a native language does without, where reference grammars leave no doubt. Model-written. */
const LANGUAGES = {
  noArticles: 'cs fa fi hi hr id ja ka kk ko lt lv pl ru sk sl sr th tl uk vi yue zh',
  noIndefiniteArticle: 'ar cy ga he is mt',
  unspokenSubjects: 'am ar ca cs el es fa gl hr it ja ka ko mt pl pt ro sk sl sr th tr vi yue zh',
  noPresentCopula: 'ar he id kk ru tl tr uk',
  noHelpingDo: 'af ca cs da de el es fr gl hr is it nb nl pl pt ro ru sk sl sr sv uk',
  onePerfectAuxiliary: 'ca en es pt ro sv',
  noVerbEndings: 'id th vi yue zh',
  noPersonEndings: 'af da id ja ko nb sv th tl vi yue zh',
  noGender: 'af en fa fi hy id ja ka kk ko th tl tr vi yue zh',
  noCases: 'af ca cy da en es fr gl he id it mt nb nl pt sv th vi yue zh',
  noPluralEndings: 'id ja th vi yue zh',
};

export type NativeFeature = keyof typeof LANGUAGES;

export const featuresOfNative = (code: string) =>
  (Object.keys(LANGUAGES) as NativeFeature[]).filter((feature) => LANGUAGES[feature].split(' ').includes(code));
