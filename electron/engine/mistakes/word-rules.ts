/** The rules about single words, by topic. Each kind's `explain` says which of them fit a change. */
import type { WordTopic } from '../wording/constructions.ts';

export const WORD_RULES = {
  'article': ['oneNeedsArticle', 'knownTakesArticle', 'generalTakesArticle', 'generalIsBare', 'onlyOneTakesA', 'jobIsBare', 'quantityTakesDe', 'someTakesArticle', 'possessiveTakesArticle', 'noArticleBefore', 'definiteIsEnding', 'noEndingAfterOwner'],
  'preposition': ['verbTakesPreposition', 'verbTakesNone', 'personTakesA', 'townsAndCountries', 'placesAndPeople', 'causeAndGoal', 'timePrepositions', 'insideAndOn', 'directionTakesPreposition', 'placeTakesZai', 'threeDe', 'beingAndDoing', 'particleShowsRole'],
  'pronoun': ['subjectNeeded', 'reflexiveVerbs', 'subjectUnspoken', 'likerIsObject', 'relativeForPeople', 'relativeByRole', 'relativeByGenderAndCase', 'relativeByGender', 'relativeForAll', 'directAndIndirect', 'pronounByRole', 'ownPossessive', 'aloneOrBeforeNoun', 'whatAndWhich'],
  'auxiliary': ['copulaNeeded', 'doSupport', 'perfectWithBe', 'reflexivePerfect', 'perfectWithHave', 'perfectAlwaysHave', 'twoVerbsToBe', 'progressive', 'verbStandsAlone', 'negationHasTwoParts', 'twoNegations', 'copulaInPast', 'noCopulaInPresent', 'copulaWithNouns', 'copulaAfterNouns', 'negationByTime', 'livingAndLifeless'],
  'verb-form': ['infinitiveAfterModal', 'participleInPerfect', 'supineInPerfect', 'subjunctive', 'infinitiveAfterPreposition', 'gerundAfterPreposition', 'separableVerbs', 'irregularVerbs', 'infinitiveMarker', 'completedAction', 'adjectivesConjugate'],
  'contraction': ['anBeforeVowel', 'fusion', 'elision', 'articleBySound', 'conjunctionBySound', 'prepositionBySound'],
  'phrase': ['setPhrases'],
  'verb-agreement': ['thirdPersonS', 'personEndings', 'pastShowsGender'],
  'determiner-agreement': ['demonstrativeNumber', 'determinerGender', 'determinerGenderAndCase'],
  'adjective-agreement': ['adjectiveGender', 'participleAgrees', 'adjectiveGenderAndCase', 'adjectiveEndings', 'adjectiveTakesE', 'adjectiveTakesT'],
  'noun-number': ['pluralIsMarked', 'numbersTakeGenitive'],
  'case': ['objectIsAccusative', 'prepositionSetsCase', 'receiverIsDative'],
  'agreement': ['measureWords'],
} as const satisfies Record<WordTopic, readonly string[]>;

export type WordRuleId<Topic extends WordTopic = WordTopic> = (typeof WORD_RULES)[Topic][number];
