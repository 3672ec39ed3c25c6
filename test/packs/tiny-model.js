/** An ONNX model, written field by field: scores = table[ids] + shift, with each constant in a file of its own. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [FLOAT, INT32, EXTERNAL] = [1, 6, 1];

const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);

/** A protobuf message, from pairs of a field's number and its value. */
const message = (...fields) =>
  Buffer.concat(
    fields.map(([number, value]) =>
      Buffer.from(
        typeof value === 'number'
          ? [number << 3, ...varint(value)]
          : [...varint((number << 3) | 2), ...varint(value.length), ...Buffer.from(value)],
      ),
    ),
  );

const node = (operator, inputs, output) => message(...inputs.map((name) => [1, name]), [2, output], [4, operator]);
const typed = (name, type) => message([1, name], [2, message([1, message([1, type])])]);

export function writeTinyModel(folder) {
  const constant = (name, dims, values) => {
    writeFileSync(join(folder, `${name}.data`), Float32Array.from(values));
    const location = message([1, 'location'], [2, `${name}.data`]);
    return message(...dims.map((size) => [1, size]), [2, FLOAT], [8, name], [13, location], [14, EXTERNAL]);
  };
  const graph = message(
    [1, node('Gather', ['table', 'ids'], 'rows')],
    [1, node('Add', ['rows', 'shift'], 'scores')],
    [2, 'tiny'],
    [5, constant('table', [3, 2], [0, 1, 2, 3, 4, 5])],
    [5, constant('shift', [2], [10, 20])],
    [11, typed('ids', INT32)],
    [12, typed('scores', FLOAT)],
  );
  const file = join(folder, 'tiny.onnx');
  writeFileSync(file, message([1, 8], [7, graph], [8, message([2, 17])]));
  return { file, externalData: ['table.data', 'shift.data'] };
}
