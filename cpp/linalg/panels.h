// The two number formats of the packed product: how each lays out a panel, and multiplies two panels into a tile.
#pragma once

#include <cstdint>

#include "linalg/matrix.h"
#include "linalg/simd.h"

namespace cks {

/// Ten accumulators and their operands fill the sixteen registers of x86-64; a sixth row would spill.
inline constexpr Index kTileRows = 5;
inline constexpr Index kTileCols = Index{2} * simd::kLanes;
/// Keeps a panel of B in the first-level cache.
inline constexpr Index kMostDepth = 384;

/// Rows of A, or columns of B, over a stretch of the inner dimension.
struct Lines {
  const float* data;
  Index count;
  Index stride;
  Index depth;
  Index depth_stride;
};

/// Where the product of two panels goes, and what its rows and columns must be multiplied by.
struct Tile {
  float* data;
  Index stride;
  const float* row_scales;
  const float* col_scales;
  /// Whether to add to what is there, or replace it.
  bool adds;
};

// `pack` interleaves `Width` lines and stores their scales. It returns false if all are zero, as half the panels of a
// triangular factor are.

struct FloatPanels {
  using Word = float;
  static Index words(Index depth) { return depth; }
  template <Index Width>
  static bool pack(const Lines& lines, Word* panel, float* scales);
  static void multiply(const Word* a, const Word* b, Index words, const Tile& tile);
};

/// Two 16-bit integers to a word, which doubles the multiplications in each instruction. Every line is scaled to the
/// same length, so by Cauchy-Schwarz no sum overflows.
struct IntegerPanels {
  using Word = std::int32_t;
  static Index words(Index depth) { return (depth + 1) / 2; }
  template <Index Width>
  static bool pack(const Lines& lines, Word* panel, float* scales);
  static void multiply(const Word* a, const Word* b, Index words, const Tile& tile);
};

}  // namespace cks
