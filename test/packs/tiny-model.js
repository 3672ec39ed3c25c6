/** An ONNX model: scores = table[ids] + shift, with each constant in a file of its own. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FLOAT, INT32, message, node, onnxModel } from '../onnx.js';

const EXTERNAL = 1;

export function writeTinyModel(folder) {
  const constant = (name, dims, values) => {
    writeFileSync(join(folder, `${name}.data`), Float32Array.from(values));
    const location = message([1, 'location'], [2, `${name}.data`]);
    return message(...dims.map((size) => [1, size]), [2, FLOAT], [8, name], [13, location], [14, EXTERNAL]);
  };
  const file = join(folder, 'tiny.onnx');
  writeFileSync(
    file,
    onnxModel({
      nodes: [node('Gather', ['table', 'ids'], 'rows'), node('Add', ['rows', 'shift'], 'scores')],
      constants: [constant('table', [3, 2], [0, 1, 2, 3, 4, 5]), constant('shift', [2], [10, 20])],
      inputs: { ids: INT32 },
      outputs: { scores: FLOAT },
    }),
  );
  return { file, externalData: ['table.data', 'shift.data'] };
}
