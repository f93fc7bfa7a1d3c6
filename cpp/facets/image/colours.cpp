#include "facets/image/colours.h"

#include <cmath>

namespace cks {
namespace {

/// Of each of red, green and blue.
constexpr int kShades = 32;
constexpr int kColours = kShades * kShades * kShades;
constexpr std::size_t kMostPixelsCounted = 30'000;
constexpr float kColourPrior = 0.6F;

}  // namespace

void ColourCounter::add(std::span<const std::uint8_t> rgba) {
  std::vector<float> counts(kColours, 0);
  const std::size_t step = 4 * (1 + rgba.size() / 4 / kMostPixelsCounted);
  for (std::size_t at = 0; at < rgba.size(); at += step) {
    const auto shade = [&](std::size_t channel) { return rgba[at + channel] * kShades / 256; };
    const int colour = (shade(0) * kShades + shade(1)) * kShades + shade(2);
    if (rgba[at + 3] >= 128 && counts[colour]++ == 0) colours_.values.push_back(colour);
  }
  colours_.close();
  for (const int colour : colours_[colours_.size() - 1]) roots_.push_back(std::sqrt(counts[colour]));
}

Sparse ColourCounter::shares() const { return sparse_of(colours_, roots_, kColours); }

std::shared_ptr<Comparison> shared_colours(const Sparse& a, const Sparse& b) {
  const Indices in_a = column_counts(a);
  const Indices in_b = column_counts(b);
  const auto all = static_cast<float>(a.rows() + b.rows() + 1);
  SparseSpace space{a, b};
  for (Sparse* side : {&space.a, &space.b}) {
    for (Index entry = 0; entry < side->nonZeros(); ++entry) {
      const int colour = side->innerIndexPtr()[entry];
      side->valuePtr()[entry] *= std::log(all / static_cast<float>(in_a[colour] + in_b[colour]));
    }
    normalise_rows(*side);
  }
  return std::make_shared<FixedCosines>("colours", std::move(space), kColourPrior);
}

}  // namespace cks
