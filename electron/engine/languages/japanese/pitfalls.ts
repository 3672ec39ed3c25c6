/** Model-written. */
import type { Pitfalls } from '../pitfalls.ts';
import { phrases } from './phrases.ts';

const classes = {
  person: '人 子供 友達 先生 学生 母 父 兄 姉 弟 妹 彼 彼女 家族 猫 犬 鳥',
  thing: '本 机 車 時間 金 店 駅 銀行 学校 問題 部屋 テレビ 質問 仕事 宿題 試験 公園',
  time: '今日 明日 昨日 毎日 毎朝 毎晩 毎週 今年 去年 来年 今週 先週 来週 今朝 今晩',
};

const confusions: Pitfalls['confusions'] = {
  preposition: [
    // に is where something is or goes; で is where something is done, and with what.
    ['で>に 住ん|住み|住む|泊まり|泊まっ|座っ|座り|置い|置き', 5],
    ['で>に @person|@thing が い|いる', 4],
    ['で|を>に|へ 行き|行く|行っ|行か|来|来る|帰り|帰る|帰っ|着き|着い', 5],
    ['学校|家|図書|館|店|レストラン|公園|部屋|会社|大学 に>で NOUN を', 5],
    ['に>で 働い|働き|働く|遊び|遊ん|遊ぶ|勉強', 4],
    ['バス|電車|車|タクシー|飛行機 と|を>で 行き|行く|行っ|来|帰り', 3],
    ['語 に|と>で 話し|話す|書い|書き', 2],
    // Some verbs take に, and some を, against expectation.
    ['を|で>に 乗り|乗る|乗っ', 5],
    ['を>に 会い|会う|会っ|会え', 5],
    ['を>に なり|なる|なっ', 4],
    ['を>に 入り|入る|入っ|答え|答える|似|勝っ|参加', 4],
    ['を|に>と 結婚|けんか', 4],
    ['に|で>を 待っ|待ち|待つ|手伝っ|手伝い|卒業', 3],
    // Liking, skill, need and existence take が; an ordinary object takes を.
    ['を>が 好き|嫌い|上手|下手|得意|苦手|必要 です|だ|でし', 5],
    ['を>が あり|ある|あっ|いる|い/VERB', 5],
    ['を>が でき|できる|分かり|わかり|見え|聞こえ|降っ|降り', 4],
    ['が|に>を 食べ|飲み|読み|買い|書き|し ます|まし|ませ', 4],
    ['を>が 始まり|始まる|始まっ|閉まっ|止まっ|壊れ|落ち|決まっ', 3],
    ['が>を 開け|閉め|消し|始め|つけ ます|まし', 3],
    ['NOUN >を VERB', 3],
    // A question word, and the subject of a clause inside a noun phrase, never take は.
    ['誰|だれ|何|どれ|どちら は>が', 5],
    ['は>が VERB/acl NOUN', 3],
    // も replaces は, が and を.
    ['NOUN|PRON は|が|を> も', 4],
    ['NOUN|PRON を|が> は', 2],
    // Clock times take に; words like "today" and lengths of time do not.
    ['@time に> NOUN|VERB|PRON', 5],
    ['時|曜日 で|を>に VERB|NOUN', 3],
    ['時間 に> VERB', 2],
    // の joins nouns, and nothing else.
    ['PRON >の NOUN', 5],
    ['NOUN >の 上|下|中|前|後ろ|隣|近く|ため', 4],
    ['*い/ADJ の> NOUN', 5],
    ['VERB/acl の> NOUN', 4],
    ['た の> NOUN', 4],
    // Quotations need と; と does not join clauses.
    ['>と 思い|思う|思っ|言い|言っ', 4],
    ['を>と 思い|思う|思っ', 3],
    ['て と> 、', 2],
    ['VERB >に 行き|行く|行っ|来', 3],
  ],
  pronoun: [
    // この stands before a noun, これ alone.
    ['これ>この NOUN', 5],
    ['それ>その NOUN', 4],
    ['あれ>あの NOUN', 3],
    ['どれ>どの NOUN', 3],
    ['この>これ は|が|を|も', 4],
    ['その>それ は|が|を|も', 4],
    ['この|その|あの の> NOUN', 3],
    // A verb needs の or こと to act as a noun.
    ['VERB >の が|は|を', 5],
    ['の|もの>こと が でき|できる', 4],
    ['た の>こと が あり|ある', 4],
  ],
  auxiliary: [
    // いる is for people and animals, ある for things.
    ['@person が あり>い ます|まし|ませ', 5],
    ['@person が ある>いる', 4],
    ['@thing が い>あり ます|まし|ませ', 5],
    ['@thing が いる>ある', 4],
    // An い-adjective takes no だ; nouns and な-adjectives need だ or な.
    ['高い|安い|いい|良い|悪い|大きい|小さい|多い|少ない|寒い|暑い|*しい|面白い|早い|ない|たい だ> 。|と|から|けど', 5],
    ['*る|*く|*う|*む|*す/VERB だ> 。|と|から', 4],
    ['*る|*く|*う|*む|*す/VERB です> 。', 3],
    ['ます です>', 2],
    ['NOUN >だ と 思い|思う|思っ', 4],
    ['NOUN|ADJ >だ から/SCONJ', 4],
    ['だ>な の で|に', 4],
    ['ADJ >な NOUN', 5],
    ['ADJ の|だ>な NOUN', 5],
    ['*しい|高い|安い|いい|多い|古い|若い な> NOUN', 4],
    ['NOUN だ> です', 2],
  ],
  'verb-form': [
    // An い-adjective has its own past, negative, joining and adverbial forms.
    ['*い>*かっ でし>た た>です', 5],
    ['*い>*かっ た', 3],
    ['*い>*く/ADJ ない|なかっ|あり', 5],
    ['*い>*く/ADJ て', 4],
    ['*い>*く/ADJ なり|なる|なっ', 5],
    ['*く/ADJ に> なり|なる|なっ', 3],
    ['いく>よく ない|なかっ|て', 3],
    ['いかっ>よかっ|良かっ', 3],
    ['好き|きれい|静か|元気|便利|有名|上手 く>に なり|なる|なっ', 3],
    ['ADJ な>に VERB', 3],
    // The て and た forms change the end of the stem.
    ['*き>*い/VERB て|た', 5],
    ['*み>*ん/VERB て>で', 5],
    ['*み>*ん/VERB た>だ', 4],
    ['*り>*っ/VERB て|た', 4],
    ['行き|行い>行っ て|た', 5],
    ['買い>買っ て|た', 3],
    ['待ち>待っ て|た', 3],
    ['*ん/VERB て>で', 4],
    ['*ん/VERB た>だ', 3],
    ['食べっ>食べ て|た', 3],
    // ます, たい and ながら take the ます stem; ない takes the あ stem.
    ['*る>*り/VERB ます|まし|ませ|たい|ながら', 4],
    ['*く>*き/VERB ます|まし|ませ|たい|ながら', 4],
    ['*む>*み/VERB ます|まし|ませ|たい|ながら', 3],
    ['食べる>食べ ます|まし|ませ|たい|て|ない', 3],
    ['する>し ます|まし|ませ|たい|て|ない', 4],
    ['*き>*か/VERB ない|なかっ|なけれ', 4],
    ['*り>*ら/VERB ない|なかっ|なけれ', 4],
    ['*い>*わ/VERB ない|なかっ|なけれ', 3],
    ['VERB >て ください|下さい', 4],
    ['VERB >て いる|い/fixed', 3],
    // Before a noun, こと or と the verb is plain; 前 takes the dictionary form, 後 the past.
    ['*き>*く/VERB ます> こと|つもり|前|と', 3],
    ['*り>*る/VERB こと|つもり|前|の', 3],
    ['し>する た> 前 に', 3],
    // Past time takes the past.
    ['昨日|先週|去年|先月 ... ます>まし >た 。', 5],
    ['明日|来週|来年|来月 ... まし>ます た> 。', 3],
    ['ませ ん だっ>でし た', 3],
  ],
  agreement: [
    // The counter depends on what is counted.
    ['NUM 個|枚|匹>人 の @person', 4],
    ['本 を|が NUM 本|枚|人>冊', 4],
    ['NUM 本|枚|人>冊', 3],
    ['NUM 人|冊|枚>匹', 3],
    ['NUM 冊|本|人>枚', 3],
    ['NUM 枚|冊|人>台', 3],
    ['NUM 年>歳 です|でし|の|に', 4],
    ['NUM 時>時間 かかり|かかる|かかっ|働き|寝|勉強', 4],
  ],
  phrase: [
    // しか, あまり and "no one" need the negative, and its partner words.
    ['しか>だけ VERB ます|まし', 4],
    ['あまり|全然>とても ADJ です 。', 4],
    ['何|誰|だれ を|が>も VERB ませ|ない|なかっ', 3],
    // Degree, deadline and cause.
    ['たくさん|多い>とても ADJ', 4],
    ['多い>多く|たくさん の NOUN', 3],
    ['まで >に 出し|提出|返し|終わら', 2],
    ['から|まで>より ADJ', 3],
    ['です|ます だ> から/SCONJ', 2],
    // くれる gives towards the speaker.
    ['私 に NOUN を あげ>くれ', 5],
  ],
};

export const pitfalls: Pitfalls = { classes, confusions, phrases };
