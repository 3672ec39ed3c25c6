/** Writes ONNX models, field by field. */
export const [FLOAT, INT32, INT64] = [1, 6, 7];

const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);

/** A protobuf message, from pairs of a field's number and its value. */
export const message = (...fields) =>
  Buffer.concat(
    fields.map(([number, value]) =>
      Buffer.from(
        typeof value === 'number'
          ? [number << 3, ...varint(value)]
          : [...varint((number << 3) | 2), ...varint(value.length), ...Buffer.from(value)],
      ),
    ),
  );

export const node = (operator, inputs, output) =>
  message(...inputs.map((name) => [1, name]), [2, output], [4, operator]);
const typed = (name, type) => message([1, name], [2, message([1, message([1, type])])]);

/** `inputs` and `outputs` give each name its type. */
export const onnxModel = ({ nodes, constants, inputs, outputs }) =>
  message(
    [1, 8],
    [8, message([2, 17])],
    [
      7,
      message(
        ...nodes.map((step) => [1, step]),
        [2, 'tiny'],
        ...constants.map((constant) => [5, constant]),
        ...Object.entries(inputs).map((input) => [11, typed(...input)]),
        ...Object.entries(outputs).map((output) => [12, typed(...output)]),
      ),
    ],
  );
