// Blocked as in Goto and van de Geijn (2008): both factors are packed into panels that the inner loop reads in order.
#include "linalg/product.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "linalg/parallel.h"
#include "linalg/simd.h"

namespace cks {
namespace {

/// Ten accumulators and their operands fill the sixteen registers of x86-64; a sixth row would spill.
constexpr Index kTileRows = 5;
constexpr Index kTileCols = Index{2} * simd::kLanes;
/// A panel of B stays in the first-level cache, and a block of A in the second.
constexpr Index kMostDepth = 384;
constexpr Index kBlockRows = 16 * kTileRows;
/// Above this share of non-zeros the packed product is quicker than skipping.
constexpr double kSparseShare = 0.3;

enum class Part : std::uint8_t { kWhole, kLower };

constexpr Index ceil_div(Index a, Index b) { return (a + b - 1) / b; }

/// Interleaves up to `Width` lines of `depth` entries, and pads with zeros.
template <Index Width>
void pack_panel(const float* source, Index lines, Index line_stride, Index depth, Index depth_stride, float* panel) {
  if (lines < Width) {
    std::fill_n(panel, Width * depth, 0.0F);
    for (Index k = 0; k < depth; ++k) {
      for (Index l = 0; l < lines; ++l) panel[k * Width + l] = source[l * line_stride + k * depth_stride];
    }
  } else if (line_stride == 1) {
    for (Index k = 0; k < depth; ++k) std::memcpy(panel + k * Width, source + k * depth_stride, Width * sizeof(float));
  } else {
    for (Index k = 0; k < depth; ++k) {
      for (Index l = 0; l < Width; ++l) panel[k * Width + l] = source[l * line_stride + k * depth_stride];
    }
  }
}

/// Triangular factors are half made of such panels.
bool is_zero(const float* panel, Index size) { return std::all_of(panel, panel + size, [](float entry) { return entry == 0; }); }

struct Tile {
  float* corner;
  Index stride;
  Index rows;
  Index cols;
};

void multiply_panels(const float* a, const float* b, Index depth, float* tile) {
  std::array<simd::Floats, 2 * kTileRows> sums{};
  for (Index k = 0; k < depth; ++k, a += kTileRows, b += kTileCols) {
    const simd::Floats left = simd::load(b);
    const simd::Floats right = simd::load(b + simd::kLanes);
#pragma GCC unroll 5
    for (Index r = 0; r < kTileRows; ++r) {
      const simd::Floats entry = simd::splat(a[r]);
      sums[2 * r] += entry * left;
      sums[2 * r + 1] += entry * right;
    }
  }
#pragma GCC unroll 10
  for (Index s = 0; s < 2 * kTileRows; ++s) simd::store(tile + s * simd::kLanes, sums[s]);
}

/// Binaryen ignores `noinline`, and once inlined the loop spills its registers and runs at half the speed.
const volatile auto multiply_panels_out_of_line = &multiply_panels;

void add_tile(const float* a, const float* b, Index depth, float weight, const Tile& out) {
  std::array<float, kTileRows * kTileCols> tile;  // NOLINT(*-member-init): filled next
  multiply_panels_out_of_line(a, b, depth, tile.data());
  for (Index r = 0; r < out.rows; ++r) {
    float* row = out.corner + r * out.stride;
    const float* sum = &tile[r * kTileCols];
    if (out.cols == kTileCols) {
      simd::store(row, simd::load(row) + weight * simd::load(sum));
      simd::store(row + simd::kLanes, simd::load(row + simd::kLanes) + weight * simd::load(sum + simd::kLanes));
    } else {
      for (Index c = 0; c < out.cols; ++c) row[c] += weight * sum[c];
    }
  }
}

/// Adds the terms from `first` to `first + depth` of every inner product.
void add_slice(Matrix& out, const Factor& a, const Factor& b, Index first, Index depth, float weight, Part part) {
  const Index panels = ceil_div(b.cols, kTileCols);
  Vector packed_b(panels * kTileCols * depth);
  for_each_row(panels, kTileCols * depth, [&](Index panel) {
    const Index col = panel * kTileCols;
    pack_panel<kTileCols>(b.data + first * b.row_stride + col * b.col_stride, b.cols - col, b.col_stride, depth,
                          b.row_stride, &packed_b[col * depth]);
  });

  const Index blocks = ceil_div(a.rows, kBlockRows);
  run_tasks(blocks, [&](Index task) {
    // Bottom up, so that the longest tasks of a lower triangle start first.
    const Index top = (blocks - 1 - task) * kBlockRows;
    const Index bottom = std::min(top + kBlockRows, a.rows);
    Vector packed_a(kBlockRows * depth);
    for (Index row = top; row < bottom; row += kTileRows) {
      pack_panel<kTileRows>(a.data + row * a.row_stride + first * a.col_stride, bottom - row, a.row_stride, depth,
                            a.col_stride, &packed_a[(row - top) * depth]);
    }
    if (is_zero(packed_a.data(), (bottom - top + kTileRows - 1) / kTileRows * kTileRows * depth)) return;
    for (Index col = 0; col < (part == Part::kLower ? bottom : b.cols); col += kTileCols) {
      if (is_zero(&packed_b[col * depth], kTileCols * depth)) continue;
      for (Index row = top; row < bottom; row += kTileRows) {
        if (part == Part::kLower && row + kTileRows <= col) continue;
        const Tile tile{&out(row, col), out.cols(), std::min(kTileRows, bottom - row),
                        std::min(kTileCols, b.cols - col)};
        add_tile(&packed_a[(row - top) * depth], &packed_b[col * depth], depth, weight, tile);
      }
    }
  });
}

void add_part(Matrix& out, const Factor& a, const Factor& b, float weight, Part part) {
  if (out.size() == 0 || a.cols == 0) return;
  const Index depth = ceil_div(a.cols, ceil_div(a.cols, kMostDepth));
  for (Index first = 0; first < a.cols; first += depth) {
    add_slice(out, a, b, first, std::min(depth, a.cols - first), weight, part);
  }
}

void set_zero(Matrix& out, Index rows, Index cols) {
  out.resize(rows, cols);
  for_each_row(out, [&](Index i) { out.row(i).setZero(); });
}

}  // namespace

void add_product(Matrix& out, const Factor& a, const Factor& b, float weight) {
  add_part(out, a, b, weight, Part::kWhole);
}

void set_product(Matrix& out, const Factor& a, const Factor& b) {
  set_zero(out, a.rows, b.cols);
  add_product(out, a, b);
}

Matrix product(const Factor& a, const Factor& b) {
  Matrix out;
  set_product(out, a, b);
  return out;
}

Matrix symmetric_product(const Factor& a, const Factor& b) {
  Matrix out;
  set_zero(out, a.rows, b.cols);
  add_part(out, a, b, 1, Part::kLower);
  // In bands, so that the reads down a column stay within a few cache lines.
  constexpr Index kBand = 16;
  const Index size = out.rows();
  for_each_row(ceil_div(size, kBand), kBand * size, [&](Index band) {
    for (Index j = band * kBand + 1; j < size; ++j) {
      for (Index i = band * kBand; i < std::min(j, (band + 1) * kBand); ++i) out(i, j) = out(j, i);
    }
  });
  return out;
}

Matrix sparse_product(const Matrix& a, const Matrix& b) {
  const double filled = sum_over_rows(a, [&](Index i) { return static_cast<double>((a.row(i).array() != 0).count()); });
  if (filled > kSparseShare * static_cast<double>(a.size())) return product(a, b);
  Matrix out(a.rows(), b.cols());
  for_each_row(out, [&](Index i) {
    out.row(i).setZero();
    for (Index k = 0; k < a.cols(); ++k) {
      if (a(i, k) != 0) out.row(i) += a(i, k) * b.row(k);
    }
  });
  return out;
}

}  // namespace cks
