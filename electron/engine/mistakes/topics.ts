import type { Kind, topicOfKind } from './kinds.ts';
import type { ConstructionId } from './order/constructions.ts';

/** What a mistake is filed under. `other` is a move that no construction names; `taught` is the user's own correction. */
export type Topic = ConstructionId | WordTopic | SpellingId | 'other' | 'taught';
export type WordTopic = AgreementId | ReturnType<typeof topicOfKind<Exclude<Kind, 'order' | 'spelling'>>>;
export type AgreementId = 'verb-agreement' | 'determiner-agreement' | 'adjective-agreement' | 'noun-number' | 'case';
export type SpellingId = 'accents' | 'capitals' | 'chat-spelling' | 'typo';
