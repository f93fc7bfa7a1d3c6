// Blocked as in Goto and van de Geijn (2008): both factors are packed into panels that the inner loop reads in order.
#include "linalg/product.h"

#include <algorithm>
#include <array>
#include <span>

#include "linalg/panels.h"
#include "linalg/parallel.h"

namespace cks {
namespace {

/// A block of A stays in the second-level cache.
constexpr Index kBlockPanels = 12;
constexpr Index kBlockRows = kBlockPanels * kTileRows;
/// Above this share of non-zeros the packed product is quicker than skipping.
constexpr double kSparseShare = 0.2;

enum class Part : std::uint8_t { kWhole, kLower };

constexpr Index ceil_div(Index a, Index b) { return (a + b - 1) / b; }

/// The terms from `first` to `first + depth` of every inner product.
template <typename Panels>
class Slice {
 public:
  using Word = Panels::Word;

  Slice(const Factor& a, const Factor& b, Index first, Index depth)
      : a_(a),
        first_(first),
        depth_(depth),
        words_(Panels::words(depth)),
        b_words_(ceil_div(b.cols, kTileCols) * kTileCols * words_),
        b_scales_(ceil_div(b.cols, kTileCols) * kTileCols),
        b_filled_(ceil_div(b.cols, kTileCols)) {
    for_each_row(std::ssize(b_filled_), kTileCols * depth, [&](Index panel) {
      const Index col = panel * kTileCols;
      const Lines lines{b.data + first * b.row_stride + col * b.col_stride, b.cols - col, b.col_stride, depth,
                        b.row_stride};
      b_filled_[panel] = Panels::template pack<kTileCols>(lines, &b_words_[col * words_], &b_scales_[col]) ? 1 : 0;
    });
  }

  void add_block(Matrix& out, Index top, float weight, Part part) const {
    const Index rows = std::min(kBlockRows, a_.rows - top);
    std::array<Word, kBlockRows * kMostDepth> a_words;  // NOLINT(*-member-init): filled next
    std::array<float, kBlockRows> a_scales{};
    bool filled = false;
    for (Index row = 0; row < rows; row += kTileRows) {
      const Lines lines{a_.data + (top + row) * a_.row_stride + first_ * a_.col_stride, rows - row, a_.row_stride,
                        depth_, a_.col_stride};
      filled = Panels::template pack<kTileRows>(lines, &a_words[row * words_], &a_scales[row]) || filled;
    }
    for (float& scale : a_scales) scale *= weight;

    // Binaryen ignores `noinline`, and once inlined the loop spills its registers and runs at half the speed.
    const volatile auto multiply = &Panels::multiply;
    std::array<float, kTileRows * kTileCols> tile{};
    for (Index col = 0; filled && col < (part == Part::kLower ? top + rows : out.cols()); col += kTileCols) {
      for (Index row = 0; row < rows && b_filled_[col / kTileCols] != 0; row += kTileRows) {
        multiply(&a_words[row * words_], &b_words_[col * words_], words_, tile.data());
        for (Index r = 0; r < std::min(kTileRows, rows - row); ++r) {
          add_tile_row(&out(top + row + r, col), &tile[r * kTileCols], a_scales[row + r], col, out.cols() - col);
        }
      }
    }
  }

 private:
  void add_tile_row(float* target, const float* sums, float scale, Index col, Index room) const {
    const float* scales = &b_scales_[col];
    if (room < kTileCols) {
      for (Index c = 0; c < room; ++c) target[c] += sums[c] * scales[c] * scale;
      return;
    }
    for (Index c = 0; c < kTileCols; c += simd::kLanes) {
      simd::store(target + c, simd::load(target + c) + simd::load(sums + c) * simd::load(scales + c) * scale);
    }
  }

  const Factor& a_;
  Index first_;
  Index depth_;
  Index words_;
  Eigen::Vector<Word, Eigen::Dynamic> b_words_;
  Vector b_scales_;
  std::vector<std::uint8_t> b_filled_;
};

template <typename Panels>
void add_part(Matrix& out, const Factor& a, const Factor& b, float weight, Part part) {
  if (out.size() == 0 || a.cols == 0) return;
  const Index depth = ceil_div(a.cols, ceil_div(a.cols, kMostDepth));
  const Index blocks = ceil_div(a.rows, kBlockRows);
  for (Index first = 0; first < a.cols; first += depth) {
    const Slice<Panels> slice(a, b, first, std::min(depth, a.cols - first));
    // Bottom up, so that the longest tasks of a lower triangle start first.
    run_tasks(blocks, [&](Index task) { slice.add_block(out, (blocks - 1 - task) * kBlockRows, weight, part); });
  }
}

void set_zero(Matrix& out, Index rows, Index cols) {
  out.resize(rows, cols);
  for_each_row(out, [&](Index i) { out.row(i).setZero(); });
}

}  // namespace

void add_product(Matrix& out, const Factor& a, const Factor& b, float weight, Precision precision) {
  (precision == Precision::kFull ? add_part<FloatPanels> : add_part<IntegerPanels>)(out, a, b, weight, Part::kWhole);
}

void set_product(Matrix& out, const Factor& a, const Factor& b, Precision precision) {
  set_zero(out, a.rows, b.cols);
  add_product(out, a, b, 1, precision);
}

Matrix product(const Factor& a, const Factor& b, Precision precision) {
  Matrix out;
  set_product(out, a, b, precision);
  return out;
}

Matrix symmetric_product(const Factor& a, const Factor& b, Precision precision) {
  Matrix out;
  set_zero(out, a.rows, b.cols);
  (precision == Precision::kFull ? add_part<FloatPanels> : add_part<IntegerPanels>)(out, a, b, 1, Part::kLower);
  for_each_above_diagonal(out.rows(), [&](Index i, Index j) { out(i, j) = out(j, i); });
  return out;
}

Matrix sparse_product(const Matrix& a, const Matrix& b, Precision precision) {
  const double filled = sum_over_rows(a, [&](Index i) {
    return std::ranges::count_if(std::span(a.row(i).data(), a.cols()), [](float entry) { return entry != 0; });
  });
  const double limit = precision == Precision::kFull ? kSparseShare : kSparseShare / 2;
  if (filled > limit * static_cast<double>(a.size())) return product(a, b, precision);
  Matrix out(a.rows(), b.cols());
  for_each_row(a.rows(), a.cols() + b.cols(), [&](Index i) {
    auto row = out.row(i);
    row.setZero();
    // Four rows of B at a time, which saves three readings and writings of the result.
    std::array<Index, 4> held{};
    std::size_t count = 0;
    for (Index k = 0; k < a.cols(); ++k) {
      if (a(i, k) == 0) continue;
      held[count++] = k;
      if (count < held.size()) continue;
      const auto term = [&](int t) { return a(i, held[t]) * b.row(held[t]); };
      row += (term(0) + term(1)) + (term(2) + term(3));
      count = 0;
    }
    for (std::size_t t = 0; t < count; ++t) row += a(i, held[t]) * b.row(held[t]);
  });
  return out;
}

}  // namespace cks
