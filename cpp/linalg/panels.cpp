#include "linalg/panels.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cks {
namespace {

constexpr float kIntegerLength = 32700;
/// Shorter lines count as zero: their squares would be denormal.
constexpr float kLeastSquaredLength = 1e-34F;

template <typename Word, typename Lanes, typename Multiply>
void multiply_into(const Word* a, const Word* b, Index words, float* tile, const Multiply& times) {
  std::array<Lanes, 2 * kTileRows> sums{};
  for (Index k = 0; k < words; ++k, a += kTileRows, b += kTileCols) {
    const Lanes left = simd::load(b);
    const Lanes right = simd::load(b + simd::kLanes);
#pragma GCC unroll 5
    for (Index r = 0; r < kTileRows; ++r) {
      const Lanes entry{a[r], a[r], a[r], a[r]};
      sums[2 * r] += times(entry, left);
      sums[2 * r + 1] += times(entry, right);
    }
  }
#pragma GCC unroll 10
  for (Index s = 0; s < 2 * kTileRows; ++s)
    simd::store(tile + s * simd::kLanes, __builtin_convertvector(sums[s], simd::Floats));
}

/// For lines that lie side by side in memory, a full panel of them at a time.
bool pack_adjacent_integers(const Lines& lines, std::int32_t* panel, float* scales) {
  bool filled = false;
  for (Index half = 0; half < kTileCols; half += simd::kLanes) {
    const auto at = [&](Index k) {
      return k < lines.depth ? simd::load(lines.data + k * lines.depth_stride + half) : simd::Floats{};
    };
    simd::Floats squares{};
    for (Index k = 0; k < lines.depth; ++k) squares += at(k) * at(k);
    simd::Floats factors{};
    for (int lane = 0; lane < simd::kLanes; ++lane) {
      scales[half + lane] = std::sqrt(squares[lane]) / kIntegerLength;
      factors[lane] = squares[lane] > kLeastSquaredLength ? 1 / scales[half + lane] : 0;
      filled = filled || factors[lane] != 0;
    }
    for (Index k = 0; k < lines.depth; k += 2) {
      simd::store(panel + k / 2 * kTileCols + half, simd::round_to_pairs(at(k) * factors, at(k + 1) * factors));
    }
  }
  return filled;
}

}  // namespace

template <Index Width>
bool FloatPanels::pack(const Lines& lines, Word* panel, float* scales) {
  const auto [data, count, stride, depth, depth_stride] = lines;
  if (count < Width) {
    std::fill_n(panel, Width * depth, 0.0F);
    for (Index k = 0; k < depth; ++k) {
      for (Index l = 0; l < count; ++l) panel[k * Width + l] = data[l * stride + k * depth_stride];
    }
  } else if (stride == 1) {
    for (Index k = 0; k < depth; ++k) std::memcpy(panel + k * Width, data + k * depth_stride, Width * sizeof(float));
  } else {
    for (Index k = 0; k < depth; ++k) {
      for (Index l = 0; l < Width; ++l) panel[k * Width + l] = data[l * stride + k * depth_stride];
    }
  }
  std::fill_n(scales, Width, 1.0F);
  return std::any_of(panel, panel + Width * depth, [](float entry) { return entry != 0; });
}

template <Index Width>
bool IntegerPanels::pack(const Lines& lines, Word* panel, float* scales) {
  if (Width == kTileCols && lines.count >= Width && lines.stride == 1)
    return pack_adjacent_integers(lines, panel, scales);
  constexpr Index kStep = Index{2} * simd::kLanes;
  std::array<float, kMostDepth + kStep> line;             // NOLINT(*-member-init): filled before it is read
  std::array<Word, kMostDepth / 2 + simd::kLanes> pairs;  // NOLINT(*-member-init)
  bool filled = false;
  for (Index l = 0; l < Width; ++l) {
    const Index depth = l < lines.count ? lines.depth : 0;
    if (lines.depth_stride == 1 && depth > 0) {
      std::copy_n(lines.data + l * lines.stride, depth, line.begin());
    } else {
      for (Index k = 0; k < depth; ++k) line[k] = lines.data[l * lines.stride + k * lines.depth_stride];
    }
    std::fill(line.begin() + depth, line.begin() + lines.depth + kStep, 0.0F);
    const float squares = Eigen::Map<const Vector>(line.data(), lines.depth).squaredNorm();
    scales[l] = std::sqrt(squares) / kIntegerLength;
    const float factor = squares > kLeastSquaredLength ? 1 / scales[l] : 0;
    filled = filled || factor != 0;
    for (Index k = 0; k < lines.depth; k += kStep) {
      const simd::Floats low = simd::load(&line[k]) * factor;
      const simd::Floats high = simd::load(&line[k + simd::kLanes]) * factor;
      simd::store(&pairs[k / 2], simd::round_to_pairs(__builtin_shufflevector(low, high, 0, 2, 4, 6),
                                                      __builtin_shufflevector(low, high, 1, 3, 5, 7)));
    }
    for (Index k = 0; k < words(lines.depth); ++k) panel[k * Width + l] = pairs[k];
  }
  return filled;
}

template bool FloatPanels::pack<kTileRows>(const Lines&, Word*, float*);
template bool FloatPanels::pack<kTileCols>(const Lines&, Word*, float*);
template bool IntegerPanels::pack<kTileRows>(const Lines&, Word*, float*);
template bool IntegerPanels::pack<kTileCols>(const Lines&, Word*, float*);

void FloatPanels::multiply(const Word* a, const Word* b, Index words, float* tile) {
  multiply_into<Word, simd::Floats>(a, b, words, tile, [](simd::Floats x, simd::Floats y) { return x * y; });
}

void IntegerPanels::multiply(const Word* a, const Word* b, Index words, float* tile) {
  multiply_into<Word, simd::Ints>(a, b, words, tile, [](simd::Ints x, simd::Ints y) { return simd::dot_pairs(x, y); });
}

}  // namespace cks
