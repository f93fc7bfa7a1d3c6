// Blocked as in Goto and van de Geijn (2008): both factors are packed into panels that the inner loop reads in order.
// In WebAssembly that is at least one and a half times as quick as Eigen's own product.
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
/// A stretch of B stays there too. Crossing it a few rows at a time writes the result in the order of memory.
constexpr Index kStretchCols = 16 * kTileCols;
/// Above this share of non-zeros the packed product is quicker than skipping.
constexpr double kSparseShare = 0.3;

enum class Write : std::uint8_t { kAdd, kSet, kSetLower };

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

  void write_block(Matrix& out, Index top, float weight, Write write) const {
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

    const bool adds = write == Write::kAdd || first_ > 0;
    const Index cols = write == Write::kSetLower ? top + rows : out.cols();
    for (Index left = 0; left < cols; left += kStretchCols) {
      for (Index row = 0; row < rows; row += kTileRows) {
        for (Index col = left; col < std::min(left + kStretchCols, cols); col += kTileCols) {
          const Tile tile{&out(top + row, col), out.cols(), &a_scales[row], &b_scales_[col], adds};
          // Where either panel is all zeros, a product over no words gives the same.
          const Index words = filled && b_filled_[col / kTileCols] != 0 ? words_ : 0;
          write_tile(&a_words[row * words_], &b_words_[col * words_], words, tile, rows - row, cols - col);
        }
      }
    }
  }

 private:
  /// The result has room for `rows` and `cols` more, which at its edges is less than a tile.
  static void write_tile(const Word* a, const Word* b, Index words, const Tile& tile, Index rows, Index cols) {
    // Binaryen ignores `noinline`, and once inlined the loop spills its registers and runs at half the speed.
    const volatile auto multiply = &Panels::multiply;
    if (rows >= kTileRows && cols >= kTileCols) {
      multiply(a, b, words, tile);
      return;
    }
    std::array<float, kTileRows * kTileCols> whole{};
    multiply(a, b, words, {whole.data(), kTileCols, tile.row_scales, tile.col_scales, false});
    for (Index r = 0; r < std::min(rows, kTileRows); ++r) {
      float* target = tile.data + r * tile.stride;
      for (Index c = 0; c < std::min(cols, kTileCols); ++c)
        target[c] = (tile.adds ? target[c] : 0) + whole[r * kTileCols + c];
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
void write_with(Matrix& out, const Factor& a, const Factor& b, float weight, Write write) {
  const Index depth = ceil_div(a.cols, ceil_div(a.cols, kMostDepth));
  const Index blocks = ceil_div(a.rows, kBlockRows);
  for (Index first = 0; first < a.cols; first += depth) {
    const Slice<Panels> slice(a, b, first, std::min(depth, a.cols - first));
    // Bottom up, so that the longest tasks of a lower triangle start first.
    run_tasks(blocks, [&](Index task) { slice.write_block(out, (blocks - 1 - task) * kBlockRows, weight, write); });
  }
}

void write_product(Matrix& out, const Factor& a, const Factor& b, float weight, Precision precision, Write write) {
  if (write != Write::kAdd) out.resize(a.rows, b.cols);
  if (write != Write::kAdd && a.cols == 0) out.setZero();
  if (out.size() == 0 || a.cols == 0) return;
  (precision == Precision::kFull ? write_with<FloatPanels> : write_with<IntegerPanels>)(out, a, b, weight, write);
}

}  // namespace

void add_product(Matrix& out, const Factor& a, const Factor& b, float weight, Precision precision) {
  write_product(out, a, b, weight, precision, Write::kAdd);
}

void set_product(Matrix& out, const Factor& a, const Factor& b, Precision precision) {
  write_product(out, a, b, 1, precision, Write::kSet);
}

Matrix product(const Factor& a, const Factor& b, Precision precision) {
  Matrix out;
  set_product(out, a, b, precision);
  return out;
}

Matrix symmetric_product(const Factor& a, const Factor& b, Precision precision) {
  Matrix out;
  write_product(out, a, b, 1, precision, Write::kSetLower);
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
