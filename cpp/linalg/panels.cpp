#include "linalg/panels.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cks {
namespace {

constexpr float kIntegerLength = 32700;
/// Shorter lines count as zero: their squares would be denormal.
constexpr float kLeastSquaredLength = 1e-34F;

using simd::Floats;
using simd::kLanes;

template <typename Word, typename Lanes, typename Multiply>
void multiply_into(const Word* a, const Word* b, Index words, const Tile& tile, const Multiply& times) {
  std::array<Lanes, 2 * kTileRows> sums{};
  for (const Word* end = a + words * kTileRows; a != end; a += kTileRows, b += kTileCols) {
    const Lanes left = simd::load(b);
    const Lanes right = simd::load(b + kLanes);
#pragma GCC unroll 5
    for (Index r = 0; r < kTileRows; ++r) {
      const Lanes entry{a[r], a[r], a[r], a[r]};
      sums[2 * r] += times(entry, left);
      sums[2 * r + 1] += times(entry, right);
    }
  }
  const auto [data, stride, row_scales, col_scales, adds] = tile;
#pragma GCC unroll 10
  for (Index s = 0; s < 2 * kTileRows; ++s) {
    float* target = data + s / 2 * stride + s % 2 * kLanes;
    const Floats terms =
        __builtin_convertvector(sums[s], Floats) * simd::load(col_scales + s % 2 * kLanes) * row_scales[s / 2];
    simd::store(target, adds ? simd::load(target) + terms : terms);
  }
}

/// Calls put(k, entries) with entry k of the four lines from `first` on. The last line stands in for any past it.
template <typename Put>
void read_four_lines(const Lines& lines, Index first, const Put& put) {
  const auto [data, count, stride, depth, depth_stride] = lines;
  const auto line = [&](Index l) { return lines.data + std::min(first + l, lines.count - 1) * lines.stride; };
  const float* a = line(0);
  const float* b = line(1);
  const float* c = line(2);
  const float* d = line(3);
  Index k = 0;
  if (stride == 1 && first + kLanes <= count) {
    for (; k < depth; ++k) put(k, simd::load(a + k * depth_stride));
  } else if (depth_stride == 1) {
    for (; k + kLanes <= depth; k += kLanes) {
      const auto turned =
          simd::transposed({simd::load(a + k), simd::load(b + k), simd::load(c + k), simd::load(d + k)});
#pragma GCC unroll 4
      for (Index step = 0; step < kLanes; ++step) put(k + step, turned[step]);
    }
  }
  for (Index at = k * depth_stride; k < depth; ++k, at += depth_stride) put(k, Floats{a[at], b[at], c[at], d[at]});
}

}  // namespace

// A panel is packed as its first four lines and its last four, which may overlap.

template <Index Width>
bool FloatPanels::pack(const Lines& lines, Word* panel, float* scales) {
  for (const Index first : {Index{0}, Width - kLanes}) {
    read_four_lines(lines, first, [&](Index k, Floats entries) { simd::store(panel + k * Width + first, entries); });
  }
  std::fill_n(scales, Width, 1.0F);
  return std::any_of(panel, panel + Width * lines.depth, [](float entry) { return entry != 0; });
}

template <Index Width>
bool IntegerPanels::pack(const Lines& lines, Word* panel, float* scales) {
  const Index pairs = words(lines.depth);
  bool filled = false;
  for (const Index first : {Index{0}, Width - kLanes}) {
    std::array<Floats, kMostDepth + 1> read;  // NOLINT(*-member-init): filled next
    read[lines.depth] = Floats{};
    Floats squares{};
    read_four_lines(lines, first, [&](Index k, Floats entries) {
      read[k] = entries;
      squares += entries * entries;
    });
    Floats factors{};
    for (Index lane = 0; lane < kLanes; ++lane) {
      scales[first + lane] = std::sqrt(squares[lane]) / kIntegerLength;
      factors[lane] = squares[lane] > kLeastSquaredLength ? 1 / scales[first + lane] : 0;
    }
    filled = filled || simd::any(factors != 0);
    for (Index k = 0; k < pairs; ++k) {
      simd::store(panel + k * Width + first, simd::round_to_pairs(read[2 * k] * factors, read[2 * k + 1] * factors));
    }
  }
  return filled;
}

template bool FloatPanels::pack<kTileRows>(const Lines&, Word*, float*);
template bool FloatPanels::pack<kTileCols>(const Lines&, Word*, float*);
template bool IntegerPanels::pack<kTileRows>(const Lines&, Word*, float*);
template bool IntegerPanels::pack<kTileCols>(const Lines&, Word*, float*);

void FloatPanels::multiply(const Word* a, const Word* b, Index words, const Tile& tile) {
  multiply_into<Word, Floats>(a, b, words, tile, [](Floats x, Floats y) { return x * y; });
}

void IntegerPanels::multiply(const Word* a, const Word* b, Index words, const Tile& tile) {
  multiply_into<Word, simd::Ints>(a, b, words, tile, [](simd::Ints x, simd::Ints y) { return simd::dot_pairs(x, y); });
}

}  // namespace cks
