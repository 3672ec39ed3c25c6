/** A translation model laid out as OPUS-MT's are, which only greets: in the language that its first token names. */
import { FLOAT, INT64, message, node, onnxModel } from '../onnx.js';

const GREETINGS = {
  '>>pt<<': '▁olá',
  '>>pt_BR<<': '▁oi',
  '>>es<<': '▁hola',
  '>>cmn_Hant<<': '▁妳好',
  '>>cmn_Hans<<': '▁你好',
};
const VOCABULARY = ['</s>', '<pad>', '<unk>', '▁hello', ...'▁<>pt', ...Object.entries(GREETINGS).flat()];
const SPECIAL = { eos_token: '</s>', pad_token: '<pad>', unk_token: '<unk>' };

const constant = (name, type, dims, values) =>
  message(...dims.map((size) => [1, size]), [2, type], [8, name], [9, Buffer.from(values.buffer)]);

/** [token, next token] */
const scores = (name, next, weight) =>
  constant(
    name,
    FLOAT,
    [VOCABULARY.length, VOCABULARY.length],
    Float32Array.from(VOCABULARY.flatMap((token) => VOCABULARY.map((other) => weight * (other === next(token))))),
  );

const encoder = onnxModel({
  nodes: [node('Gather', ['greetings', 'input_ids'], 'last_hidden_state')],
  constants: [scores('greetings', (token) => GREETINGS[token] ?? '▁hello', 1)],
  inputs: { input_ids: INT64, attention_mask: INT64 },
  outputs: { last_hidden_state: FLOAT },
});

// After the start, which is <pad>, comes the greeting; after that, the end.
const decoder = onnxModel({
  nodes: [
    node('Slice', ['encoder_hidden_states', 'zero', 'one', 'one'], 'greeting'),
    node('Gather', ['endings', 'input_ids'], 'ending'),
    node('Add', ['greeting', 'ending'], 'logits'),
  ],
  constants: [
    scores('endings', (token) => token !== '<pad>' && '</s>', 2),
    constant('zero', INT64, [1], BigInt64Array.of(0n)),
    constant('one', INT64, [1], BigInt64Array.of(1n)),
  ],
  inputs: { input_ids: INT64, encoder_hidden_states: FLOAT },
  outputs: { logits: FLOAT },
});

const metaspace = { type: 'Metaspace', replacement: '▁', add_prefix_space: true };
const ids = { decoder_start_token_id: 1, pad_token_id: 1, eos_token_id: 0 };

export const tinyMarian = (sides) => ({
  'config.json': JSON.stringify({
    model_type: 'marian',
    is_encoder_decoder: true,
    ...ids,
    d_model: 1,
    decoder_layers: 0,
    encoder_layers: 0,
    decoder_attention_heads: 1,
    encoder_attention_heads: 1,
  }),
  'generation_config.json': JSON.stringify(ids),
  'tokenizer_config.json': JSON.stringify({ tokenizer_class: 'MarianTokenizer', ...SPECIAL, ...sides }),
  'tokenizer.json': JSON.stringify({
    added_tokens: VOCABULARY.slice(0, 3).map((content, id) => ({ id, content, special: true })),
    normalizer: null,
    pre_tokenizer: metaspace,
    post_processor: null,
    decoder: metaspace,
    model: { type: 'Unigram', unk_id: 2, vocab: VOCABULARY.map((token) => [token, -1]) },
  }),
  'onnx/encoder_model_quantized.onnx': encoder,
  'onnx/decoder_model_merged_quantized.onnx': decoder,
});
