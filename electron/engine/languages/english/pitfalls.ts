/** Model-written. */
import type { Pitfalls } from '../pitfalls.ts';
import { phrases } from './phrases.ts';

export const pitfalls: Pitfalls = {
  classes: {
    modal: 'can could must should might may will would shall',
    job:
      'teacher doctor student engineer nurse lawyer writer singer actor artist driver manager waiter cook ' +
      'dentist pilot farmer journalist musician scientist designer programmer professor soldier architect ' +
      'mechanic secretary',
    mass:
      'information advice furniture luggage baggage homework housework equipment knowledge news progress ' +
      'evidence traffic weather money music research software feedback fun luck stuff rubbish garbage',
    count:
      'car house book dog cat friend problem question idea job boy girl man woman child brother sister ticket ' +
      'bike computer letter picture mistake apartment restaurant hotel movie story table chair bag ball cup box ' +
      'shop teacher student doctor',
    abstract: 'life love nature society happiness education technology history science freedom time money health',
    country:
      'france germany spain italy england china japan russia canada mexico brazil india australia europe asia ' +
      'africa america korea poland ireland scotland egypt turkey greece portugal sweden',
    city:
      'london paris berlin madrid rome tokyo moscow beijing boston chicago seattle washington denver dallas ' +
      'atlanta houston toronto sydney',
    language: 'english french spanish german italian chinese japanese russian portuguese arabic korean',
    day: 'monday tuesday wednesday thursday friday saturday sunday',
    month: 'january february march april may june july august september october november december',
    period: 'minute hour day week month year decade century',
    vehicle: 'bus train plane car taxi bike bicycle boat subway',
    sport: 'football soccer tennis basketball baseball golf chess volleyball hockey rugby cricket',
    place:
      'school store shop park beach cinema office hospital station airport market supermarket restaurant library ' +
      'university college church party gym bank museum hotel city bed work bathroom kitchen',
    takesIng: 'enjoy finish avoid mind suggest consider imagine keep practise practice deny risk quit',
    takesTo: 'want need decide hope plan agree refuse promise learn manage offer expect afford fail choose seem wish',
    stative: 'know want need believe understand belong own seem prefer contain',
    noPassive: 'happen occur die arrive appear disappear exist belong consist seem become come',
  },
  confusions: {
    article: [
      // A singular countable noun needs an article, also for jobs and after "there is", "what" and "such".
      ['~be >a|an @job/Sing', 5],
      ['~be >a|an ADJ NOUN/Sing ... !_/nmod', 3],
      ['~be >a very|really|pretty ADJ NOUN/Sing', 3],
      ['>a|an @count/Sing/obj', 5],
      ['>a|an ADJ @count/Sing', 4],
      ['there ~be >a|an @count/Sing', 3],
      ['such|what|quite >a|an ADJ @count/Sing', 2],
      ['as >a|an @job/Sing', 3],
      ['>a lot|couple|bit of', 3],
      // "The" goes with superlatives and with things of which there is only one.
      ['>the same', 4],
      ['ADP|AUX >the ADJ/Sup NOUN', 4],
      ['>the world|sun|moon|internet|sky', 3],
      ['in >the morning|afternoon|evening|future|past|end|middle|beginning', 3],
      ['in|to|from >the usa|uk|united|netherlands', 3],
      ['one|some|most|many|none of >the NOUN/Plur', 3],
      ['the>a|an same|best|worst|only', 2],
      // Uncountable and plural nouns take no "a"; "one" is for counting.
      ['VERB a> news|furniture|luggage|homework|music|money|fun|progress|research|feedback !NOUN', 4],
      ['VERB|ADP an> information|advice|equipment|evidence !NOUN', 4],
      ['VERB|AUX a> ADJ @mass !NOUN', 3],
      ['~be|~have a> ADJ/Pos NOUN/Plur', 3],
      ['~be a> ADJ/root .', 2],
      // No "the" with things in general, names, languages, sports, meals and set phrases.
      ['^ the> @abstract/nsubj is', 3],
      ['ADP the> @country|@city !NOUN|PROPN', 4],
      ['~speak|~learn|~study the> @language !NOUN', 3],
      ['~play the> @sport !NOUN', 3],
      ['~have the> breakfast|lunch|dinner !NOUN', 2],
      ['~go to the> bed|work|sleep !DET|NOUN', 3],
      ['at the> home|night|work !NOUN', 3],
      ['by the|a> @vehicle !NOUN', 2],
      ['in the> @month !NOUN', 2],
      ['^ the> most NOUN/Plur', 3],
      // A possessive replaces the article.
      ['ADP|VERB the> my|your|his|our|their NOUN', 2],
    ],
    preposition: [
      // Each verb has its own preposition.
      ['~depend|~rely|~insist|~concentrate|~focus of|from|in>on', 5],
      ['~listen|~belong|~reply|~respond >to DET|PRON|NOUN|PROPN', 5],
      ['~wait >for DET|PRON|PROPN', 5],
      ['~wait|~apologize|~apologise at|to>for DET|PRON', 2],
      ['~look|~stare|~glance >at DET|PRON', 4],
      ['~laugh|~smile|~stare of|from|on>at', 2],
      ['~think|~dream|~worry in|at|with>about|of', 3],
      ['~participate|~believe|~succeed|~invest|~specialize at|on|to>in', 3],
      ['~arrive to>at|in', 5],
      ['~consist|~approve|~remind from|on|at>of', 2],
      ['~agree|~deal|~cope|~communicate at|of>with', 2],
      ['~suffer|~recover|~benefit|~differ|~escape of>from', 2],
      ['~explain|~say|~suggest|~describe|~speak|~talk|~happen >to me|him|us|them|you', 4],
      '~spend ... in|to>on NOUN/obl',
      // These verbs take their object directly.
      ['~discuss|~mention|~describe|~consider about> DET', 4],
      ['~discuss|~mention|~describe|~consider about> PRON/obj', 4],
      ['~discuss|~mention|~describe|~consider about> NOUN/obj', 4],
      ['~tell|~ask|~call|~phone|~help|~answer|~thank|~visit to> me|him|her|us|them|you', 5],
      ['~enter|~reach|~attend|~visit|~approach|~join to> DET', 3],
      ['~marry|~contact with> DET', 3],
      ['~marry|~contact with> PRON/obj', 3],
      ['~marry|~contact with> PROPN/obj', 3],
      // So has each adjective.
      ['interested|involved for|about|on|at>in', 4],
      ['good|bad|better in|on>at @sport|@language|math|maths', 3],
      ['good|bad|better in|on>at *ing/VERB', 3],
      ['afraid|proud|aware|capable|full|jealous|ashamed from|with|about>of', 4],
      ['married|similar|related|addicted|accustomed with|of>to', 4],
      ['responsible|famous|ready|sorry|suitable of|from|by>for', 3],
      ['satisfied|familiar|pleased|happy|angry of|from>with', 2],
      ['different|far of>from', 2],
      // Time: on a day, in a month or year, at an hour; nothing before "next", "last" and "every".
      ['in|at>on @day', 5],
      ['on|at>in @month !NUM', 4],
      ['at|on>in the morning|afternoon|evening !of', 3],
      ['in|on>at night|noon|midnight', 3],
      ["in|on>at NUM o'clock|am|pm|a.m.|p.m.", 3],
      ['VERB|NOUN|PRON in|at|on> next|last|every week|year|month|day|weekend', 3],
      // Place and transport: in a town, to where you go, by bus; "home" and "there" need nothing.
      ['at|on|to>in @country|@city ... ~live|~work|~stay|born', 4],
      ['~go|~come|~travel|~return|~move in|at>to @country|@city', 5],
      ['~go|~come in|at>to the|a @place', 3],
      ['~go|~come >to @place|@country|@city|the', 4],
      ['~go|~come|~get|~walk|~return to> home|there|here|abroad|upstairs|outside', 5],
      ['in|at>on the internet|phone|radio|floor|wall|left|right', 3],
      ['with|in|on>by @vehicle', 3],
      ['on|at>in the world|picture|photo|sky|kitchen|city', 2],
      ['from|of>by/case ... VERB/Pass', 3],
      // Purpose is "to" with the infinitive.
      ['for>to/mark VERB/Inf', 4],
      ['VERB|NOUN|ADJ for> to/mark VERB/Inf', 2],
      ['because|instead >of DET|NOUN|PRON|VERB', 2],
      ['despite of> DET|NOUN|PRON', 2],
    ],
    pronoun: [
      // Every clause needs a subject, even an empty "it" or "there".
      ['^ >it is|was', 5],
      ['because|that|if|when|but|so|~think >it is|was', 5],
      ['^ >it is|was ADJ|ADV|VERB ... !?', 3],
      ['>it ~seem|~depend|~rain|~take', 2],
      ['>there/expl is|are|was|were', 3],
      ['it>there/expl is|are|was|were', 3],
      ['^ >i|we|he|she|they VERB/Fin/Past', 2],
      ['because|when|if|that >i|we|he|she|they|you AUX', 3],
      ['because|when|if|that >i|we|he|she|they|you VERB/Fin', 3],
      // But only one subject, and no second object in a relative clause.
      ['^ DET NOUN/nsubj/Sing it> is|was|has', 2],
      ['^ DET NOUN/nsubj/Plur they> are|were|have', 2],
      ['^ DET NOUN/nsubj/Plur they> VERB/Fin', 2],
      ['^ PROPN/nsubj/Sing he|she> is|was|has', 2],
      ['^ PROPN/nsubj/Sing he|she> VERB/Fin', 2],
      ['NOUN that|which PRON/nsubj VERB/acl it|them> .|is|was|are', 3],
      // Transitive verbs keep their object; many verbs that are reflexive elsewhere are not so in English.
      ['~like|~enjoy|~love|~want|~need|~buy|~put|~appreciate >it/obj .|ADP|very', 3],
      ['i ~feel|~relax|~concentrate myself|me> ADJ|ADV|.', 3],
      // "Who" is for people and "which" for things; "what" never follows a noun; a subject relative cannot be dropped.
      ['NOUN which|what>who VERB|AUX', 4],
      ['NOUN what|who>which', 3],
      ['NOUN|all|everything|something what>that/PRON', 4],
      ['NOUN/obj >who VERB/Fin', 2],
      // Subject, object and possessive forms differ.
      ['me>i/nsubj VERB|AUX', 2],
      'him>he/nsubj VERB|AUX',
      ['ADP|VERB he>him', 2],
      ['ADP|VERB they>them', 2],
      'me|mine>my NOUN',
      'you|yours>your NOUN',
      'they|them>their NOUN',
    ],
    auxiliary: [
      // Questions and negatives need "do", and "be" cannot stand in for it.
      ['what|where|when|why|how >do|does|did PRON/nsubj VERB/Inf', 5],
      '^ >does|did PRON/nsubj VERB/Inf ... ?',
      ['>do|does|did not VERB/Inf ... _/nsubj', 4],
      ["PRON/nsubj >do|does|did no|not>n't VERB/Inf", 4],
      ["~be>~do/aux n't|not VERB/Inf", 3],
      ['~be>~do/aux PRON/nsubj VERB/Inf', 3],
      // "Be" cannot be left out before an adjective, a noun, an -ing form or a passive.
      ["PRON/nsubj >am|is|are|'m|'re|'s|was|were ADJ|very|a|an", 5],
      ["NOUN/nsubj >am|is|are|'m|'re|'s|was|were ADJ|very|a|an", 5],
      [">am|is|are|'m|'re/aux *ing/VERB", 5],
      ['>is|are|was|were/aux born|called|made|located|built|given|allowed|supposed', 3],
      ['@modal|to >be ADJ', 4],
      ['@modal|to >be VERB/Part', 4],
      ['there >is|are|was|were DET|NUM|ADJ', 2],
      // Nor does it go with a simple tense.
      ['i am> agree|think|like|want|need|know|live|work|go|have', 4],
      ['we|they|you are> VERB/Fin/Pres', 2],
      ['it|he|she was|is> @noPassive/Fin/Past', 3],
      ['NOUN/nsubj was|is> @noPassive/Fin/Past', 3],
      // The perfect takes "have"; age and existence take "be".
      ['~be>~have/aux been|had|@noPassive/Part/Past', 3],
      ["PRON/nsubj >have|has|'ve been", 3],
      ['would|should|could|must|might >have been', 2],
      ['~have>~be NUM years old', 4],
      ['there ~have>~be DET|NUM|many', 2],
      ['~have>~be afraid|hungry|thirsty|lucky|sleepy', 2],
    ],
    'verb-form': [
      // After "do" and modals comes the bare infinitive.
      ["did n't|not ~_/Past/Fin>VERB/Inf", 5],
      ['did/aux PRON/nsubj ~_/Past/Fin>VERB/Inf', 4],
      ["does n't|not ~_/Pres/Fin/Sing/3>VERB/Inf", 4],
      ['does/aux PRON/nsubj ~_/Pres/Fin/Sing/3>VERB/Inf', 3],
      ['@modal/AUX to> be', 5],
      ['@modal/AUX to> VERB/Inf', 5],
      ['@modal/AUX ~_/Ger>VERB/Inf', 3],
      ['@modal/AUX ~_/Past/Fin>VERB/Inf', 3],
      ['he|she|it @modal ~_/Pres/Fin/Sing/3>VERB/Inf', 3],
      ['~let|~make me|him|her|us|them|you to> VERB/Inf', 4],
      // Some verbs and adjectives take "to" and the infinitive, others the -ing form.
      ['~like|~try|~have|going >to/mark be', 5],
      ['~like|~try|~have|going >to/mark VERB/Inf', 5],
      ['@takesTo/VERB >to/mark be', 5],
      ['@takesTo/VERB >to/mark VERB/Inf', 5],
      ['ADJ >to/mark VERB/Inf', 3],
      ['~want|~ask|~tell|~allow me|him|her|us|them|you >to VERB/Inf', 3],
      ['@takesTo/VERB >to ~_/Ger>VERB/Inf', 3],
      ['to/mark ~_/Ger>VERB/Inf', 3],
      ['to/mark ~_/Past/Fin>VERB/Inf', 3],
      ['@takesIng/VERB to> ~_/Inf>*ing/VERB/xcomp', 5],
      ['~stop|~start ~_/Inf>*ing/VERB/xcomp', 3],
      ['@takesIng/VERB ~_/Inf>*ing/VERB/xcomp', 3],
      // After a preposition, and as a subject, a verb ends in -ing.
      ['of|for|in|about|without|before|after|by|at|from ~_/Inf>*ing/VERB', 5],
      ['of|without|before|after|about to> ~_/Inf>*ing/VERB', 2],
      ['forward to ~_/Inf>*ing/VERB', 5],
      ['^ ~_/Inf>*ing/VERB/csubj', 3],
      // Perfect, passive and continuous need their participles.
      ['~have/aux ~_/Inf>VERB/Part/Past', 5],
      ["~have/aux ADV|n't|not ~_/Inf>VERB/Part/Past", 3],
      ['~have/aux ~_/Past/Fin>gone|seen|done|taken|given|written|eaten|known|spoken|broken|chosen|forgotten|been', 3],
      ['~be/aux ~_/Inf>VERB/Part/Past', 4],
      ['~be/aux ~_/Inf>*ing/VERB', 4],
      // A finished time takes the past simple, "since" the perfect; no "will" after "if" or "when"; states are not continuous.
      ['~_/Pres/Fin>VERB/Past/Fin ... yesterday', 5],
      ['~_/Pres/Fin>VERB/Past/Fin ... @period ago', 5],
      ['i|we|they|you have> *ed/VERB/Fin ... yesterday', 4],
      ['i|we|they|you have> *ed/VERB/Fin ... @period ago', 4],
      ['~_/Pres/Fin>VERB/Past/Fin ... NOUN/obl ... last', 3],
      ['if|when|until|before|unless/mark i|you|we|they will> VERB/Pres/Fin', 4],
      ['i am> ~_/Ger>@stative/Pres/Fin', 3],
    ],
    agreement: [
      // "Many" and "few" count, "much" and "little" measure.
      ['much>many NOUN/Plur', 5],
      ['many>much NOUN/Sing', 4],
      ['a little>few NOUN/Plur', 2],
      // Uncountable nouns and adjectives have no plural.
      ['informations>information', 4],
      ['advices>advice', 4],
      ['homeworks>homework', 4],
      ['furnitures>furniture', 2],
      ['equipments>equipment', 2],
      ['knowledges>knowledge', 2],
      ['others>other NOUN/Plur', 4],
      ['differents>different NOUN/Plur', 2],
      ['hundreds>hundred NOUN/Plur', 2],
      // "Every" and "another" take a singular; "one of", "people" and numbers are plural.
      ['every|each ~_/Plur>NOUN/Sing !NOUN', 3],
      ['another>other NOUN/Plur', 3],
      ['one of the|my|our|his|her ~_/Sing>NOUN/Plur', 4],
      ['one of the ADJ ~_/Sing>NOUN/Plur', 4],
      ['people is>are', 3],
      ['everyone|everybody|everything are>is', 3],
      ['there is>are many|several|two|three', 3],
    ],
    contraction: [
      // "An" comes before a vowel sound, "a" before any other.
      ['a>an', 5],
      ['an>a ADJ|NOUN', 2],
      // An apostrophe stands for a missing letter; possessive pronouns have none.
      ["its>it >'s/AUX", 5],
      ["it>its 's> NOUN|ADJ", 4],
      ["your>you >'re", 3],
      ["you>your 're> NOUN", 2],
      ["their|there>they >'re", 2],
      ['there>their NOUN', 2],
      "whose>who >'s/AUX",
      ["do|does|did|is|was|ca|could|would nt>n't", 3],
      ["im>i >'m", 3],
      ["thats>that >'s/AUX", 2],
      ["PROPN >'s/case NOUN", 4],
      ["NOUN/Sing >'s/case NOUN", 4],
    ],
    phrase: [
      // Comparison: "than" after a comparative, "as … as", and one comparative marker only.
      ['more|less that|then|as|of>than', 5],
      ['ADJ/Cmp that|then|as|of>than', 5],
      ['ADV/Cmp that|then|as|of>than', 5],
      ['as ADJ|ADV than|like>as', 3],
      ['same ... than|like|that>as/case', 2],
      ['~be|much|DET more> better|worse|bigger|easier|cheaper|faster|older|smaller|higher|harder', 4],
      ['the most> best|worst|biggest|easiest|cheapest|oldest|largest', 2],
      ['very>much ADJ/Cmp', 3],
      // "For" gives a length of time and "since" its start.
      ['since|during>for NUM @period', 5],
      ['since|during>for a long time|while', 3],
      // One negative is enough.
      ["n't|not|never VERB nothing>anything", 4],
      ["n't|not|never VERB nobody>anybody|anyone", 2],
      ["n't|not|never VERB no>any", 3],
      // Verbs take adverbs, linking verbs adjectives; things are boring, people bored.
      ['~speak|~know|~work|~play|~sleep|~sing good>well/advmod', 3],
      ['VERB quick>quickly', 2],
      ['VERB careful>carefully', 2],
      ['VERB easy>easily', 2],
      ['~look|~sound|~smell|~taste well>good', 2],
      ['interesting>interested in', 4],
      ['i ~be boring>bored', 2],
      ['exciting>excited about|to ... i|we', 2],
      // Degree words: "very" does not go with verbs, nor "much" with plain adjectives.
      ['i|we very>really like|love|want|enjoy|need', 4],
      ['~be too|very|so much> ADJ/Pos', 3],
      ['so>such a|an', 3],
      ['almost>most NOUN/Plur', 3],
      ['^ most|many|some of> NOUN/Plur', 3],
      // You tell someone, and say something.
      ['~say>~tell me|him|her|us|them|you', 5],
      ['~tell>~say that/mark', 3],
      ['during>while PRON/nsubj', 3],
      ['^ although|though ... , but> PRON/nsubj', 2],
    ],
  },
  phrases,
};
