/** Model-written. */
import type { Pitfalls } from '../pitfalls.ts';
import { phrases } from './phrases.ts';

const classes = {
  person: '我 你 他 她 我们 你们 他们 她们 老师 学生 朋友 妈妈 爸爸 孩子',
  state: '喜欢 知道 认识 觉得 爱 希望 像 姓 认为',
};

const confusions: Pitfalls['confusions'] = {
  preposition: [
    // 的 comes before a noun, 地 before a verb, 得 after one.
    ['VERB 的|地>得 很|太|非常|不|真', 5],
    ['得|地>的 NOUN', 4],
    ['得>地/mark VERB', 4],
    ['很|非常|最 ADJ >的 NOUN', 4],
    ['VERB/acl >的 NOUN', 4],
    ['VERB >得 很|非常 ADJ', 4],
    ['很多|许多|一些 的> NOUN', 2],
    ['NUM 个|本|张|件|位 的> NOUN', 3],
    // A place needs 在, and an ordinary noun needs a localiser to be a place.
    ['PRON >在 家|学校|北京|中国|这里|那里|这儿|图书馆|公司 VERB', 5],
    ['在 桌子|床|墙|椅子|地图|沙发 >上', 5],
    ['在 中国|北京|美国|上海|日本|法国 里>', 4],
    ['^ 在> 每天|现在', 3],
    ['PRON 在> 每天|现在 VERB', 3],
    ['去 在|向> PROPN', 4],
    // Each coverb has its own verbs.
    ['从>离 _ ... 远|近|很远|很近', 5],
    ['离>从 _ ... 来|到|开始|出发', 4],
    ['在|给|跟>对 _ ... 感兴趣|兴趣|满意', 5],
    ['对|给>跟|和 _ ... 结婚|见面|聊天|一起', 4],
    ['对|到>给 PRON 打|打电话|写|买|发', 4],
    ['比>跟|和 _ ... 一样', 5],
    ['从|跟>比 PRON|NOUN 更|还|大|高|好|多', 3],
    ['PRON >把 NOUN|PRON 放|放在|拿|关|打开|送给|交给', 3],
    ['告诉|问|帮助 给|对|到> PRON', 4],
    ['等 为|给> PRON', 3],
  ],
  pronoun: [
    // 谁 asks about people, 哪 picks one out, and 几 and 哪 need a measure word.
    ['什么>哪 个|本|位|国|些', 3],
    ['哪>什么 名字|时候|东西|事|意思', 3],
    ['什么>怎么 走|办|样', 3],
    ['怎么>什么 时候|名字|东西|地方', 3],
    ['多少>几 点|岁', 4],
  ],
  auxiliary: [
    // An adjective is a predicate by itself; a noun needs 是; a verb takes none.
    ['@person|PRON 是> 很|非常|太 ADJ', 5],
    ['NOUN 是> 很|非常|太 ADJ/root', 5],
    ['PRON 是>很 ADJ/root ... !的', 4],
    ['我|他|她|这|那 >是 一|我|你|他', 4],
    ['我|他|她 >是 学生|老师|医生|中国|美国', 4],
    ['PRON 是> 在 NOUN|PROPN VERB/root ... !的', 2],
    ['有> NUM 岁/root', 4],
    // 有, the past and 过 are denied with 没; states, modals and 是 with 不.
    ['不>没 有', 5],
    ['不有>没有', 4],
    ['不>没|没有 VERB 过', 5],
    ['还 不>没|没有 VERB ... 呢', 3],
    ['没>不 是|会|应该|可以|愿意', 4],
    ['没是>不是', 3],
    ['没>不 知道|认识|喜欢|姓|像', 4],
    ['没>不 太|很 ADJ', 4],
    ['没|没有>不 想|要 VERB ... 明天', 2],
    ['别>不 是|知道|会|能', 2],
    // 会 is a learnt skill or a forecast, 能 and 可以 are possibility and leave.
    ['可以>会 下雨|下雪', 3],
    ['知道|认识>会 说|游泳|开车|写|做', 4],
  ],
  'verb-form': [
    // 了 marks a change or a completed act: not a habit, a state or something denied.
    ['没|没有 VERB 了> NOUN|PRON|PROPN', 5],
    ['每天|常常|经常|总是 VERB 了> NOUN', 5],
    ['觉得|认为|希望|以为 了> PRON', 4],
    ['想|要|打算|喜欢 了> VERB', 4],
    ['正在 VERB 了|过>', 4],
    ['是 ... VERB 了>的/discourse 。|？', 3],
    ['太 ADJ >了 ！', 2],
    ['快要|就要 VERB >了', 3],
    // 过 is experience, 着 a lasting state.
    ['从来 没|没有 VERB 了>过', 4],
    ['没|没有 VERB 了>过 NOUN|PROPN', 3],
    ['@state 着> NOUN|PRON', 3],
    ['PRON 正在> 知道|认识|姓', 2],
  ],
  agreement: [
    // A number or a demonstrative needs a measure word, and the noun chooses which.
    ['NUM >个|本|张|件|位|只|条 NOUN', 5],
    ['每|哪|几 >个 NOUN', 3],
    ['个|张|条>本 书|词典|杂志|小说', 5],
    ['个|本|条>张 桌子|床|纸|票|照片|地图', 4],
    ['个|张|条>件 衣服|衬衫|毛衣|大衣', 4],
    ['本|张|件>条 路|河|鱼|裤子|裙子|狗', 3],
    ['个|只|张>辆 车|汽车|自行', 4],
    ['个|件|张>只 猫|狗|鸟|鸡', 4],
    ['个|张>双 鞋|筷子|袜子', 3],
    ['只|本|张|件>个|位 人|朋友|学生|老师|孩子', 3],
    // 天, 年 and 岁 are measure words themselves; 们 never goes with a quantity.
    ['NUM 个> 天|年|岁|分钟|次', 5],
    ['NUM 个|位|名 学生|朋友|老师|孩子|人|同学 们>', 5],
    ['很多|许多|一些|几个 学生|朋友|老师|孩子|人 们>', 4],
    ['书|东西|问题|衣服|国家|城市 们>', 2],
  ],
  phrase: [
    // 两 counts things; 二 is for numbers and ranks.
    ['二>两 个|本|张|件|天|年|次|点|位|只|条|岁|块', 5],
    ['二个>两个', 4],
    ['第两>第二', 3],
    ['两>二 月|楼|号', 3],
    // 还是 asks, 或者 states.
    ['或者>还是 ... ？', 5],
    ['还是>或者|或 NOUN ... 。', 3],
    // A question is marked once.
    ['什么|谁|哪儿|哪里|多少|怎么样 吗> ？', 5],
    ['什么|哪|几|多少 NOUN 吗> ？', 4],
    ['是不是|有没有 NOUN|PRON|VERB|ADJ 吗> ？', 3],
    ['， 你 吗>呢 ？', 3],
    // A comparison takes 更, not 很; 有点儿 goes before an adjective, 一点儿 after.
    ['比 PRON|NOUN|PROPN 很|非常|太> ADJ', 5],
    ['比 _ 很|非常>更|还 ADJ', 4],
    ['一点儿|一点>有点儿|有点 ADJ', 5],
    ['ADJ 有点儿|有点>一点儿|一点 。', 3],
    ['越来越 很|非常> ADJ', 4],
    // 和 joins nouns, not clauses; paired words need their partner.
    ['， 和> PRON/nsubj', 5],
    ['， 和>也|还|而且 VERB|AUX', 4],
    ['， 和>但是|但|可是', 3],
    ['什么|谁 >都|也 不|没|没有', 4],
    // 再 is for what will be repeated, 又 for what was; 才 takes no 了.
    ['再>又 VERB 了', 4],
    ['请|想|要 又>再 VERB', 4],
    ['才 VERB 了> 。', 3],
    // Near synonyms.
    ['知道>认识 你 ... 高兴', 4],
    ['有|没有 时候>时间 VERB', 3],
    ['NUM 个 点|时>小时', 4],
  ],
};

export const pitfalls: Pitfalls = { classes, confusions, phrases };
