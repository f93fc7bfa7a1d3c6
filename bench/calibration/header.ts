// Writes a network as the C++ header that the core is built with.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { ROOT } from '../lib/package.js';
import type { Network } from './network.js';

const LITERALS_IN_LINE = 8;

const literal = (value: number) => `${value.toFixed(4)}F`;

function array(name: string, rows: number[][]): string {
  const lines = rows.flatMap((row) =>
    range(0, row.length, LITERALS_IN_LINE).map((start) => row.slice(start, start + LITERALS_IN_LINE)),
  );
  const body = lines.map((line) => `    ${line.map(literal).join(', ')},\n`).join('');
  return `inline constexpr std::array<float, ${rows.flat().length}> ${name}{\n${body}};`;
}

export function writeHeader({ hiddenWeights, hiddenBiases, outputWeights, outputBias }: Network): void {
  const text = `// Written by \`npm run bench:calibration -- <data folder> --fit\`. Do not edit.
#pragma once

#include <array>

namespace cks {

// NOLINTBEGIN
// clang-format off
/// Unit by unit, ${hiddenWeights[0].length} each.
${array('kHiddenWeights', hiddenWeights)}
${array('kHiddenBiases', [hiddenBiases])}
${array('kOutputWeights', [outputWeights])}
inline constexpr float kOutputBias = ${literal(outputBias)};
// clang-format on
// NOLINTEND

}  // namespace cks
`;
  writeFileSync(join(ROOT, 'cpp/confidence/fitted.h'), text);
}
