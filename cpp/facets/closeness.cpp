#include "facets/closeness.h"

#include <cmath>

#include "linalg/arrange.h"

namespace cks {
namespace {

constexpr Index kValuesSampled = 16'000;

}  // namespace

CloseValues::CloseValues(Label label, const Line& line, float prior) : label_(std::move(label)), prior_(prior) {
  // Single precision has to keep the differences, so the values are moved near zero.
  const auto some = std::ranges::find_if(line.a, [](double value) { return !std::isnan(value); });
  const double origin = some == line.a.end() ? 0 : *some;
  const Vector x = ((line.a.array() - origin) / line.tolerance).cast<float>();
  const Vector y = ((line.b.array() - origin - line.offset) / line.tolerance).cast<float>();
  std::vector<float> sample;
  for (const Vector* side : {&x, &y}) {
    for (const int item : evenly_spaced(side->size(), kValuesSampled)) {
      if (std::isfinite((*side)[item])) sample.push_back((*side)[item]);
    }
  }
  std::ranges::sort(sample);
  const auto places = [&](const Vector& values) {
    std::vector<Place> out(values.size());
    for_each_row(values.size(), 32, [&](Index item) {
      const auto equal = std::ranges::equal_range(sample, values[item]);
      out[item] = {std::isfinite(values[item]) ? values[item] : NAN,
                   static_cast<std::uint16_t>(equal.begin() - sample.begin()),
                   static_cast<std::uint16_t>(equal.end() - sample.begin())};
    });
    return out;
  };
  a_ = places(x);
  b_ = places(y);
}

Scores CloseValues::score(const Shortlist& pairs) {
  return tabulate_several<2>(pairs, 0, [&](int i, int j, int /*scratch*/) {
    const float gap = b_[j].value - a_[i].value;
    if (std::isnan(gap)) return std::array{NAN, NAN};
    const int between = std::max(a_[i].not_higher, b_[j].not_higher) - std::min(a_[i].lower, b_[j].lower);
    return std::array{-std::log1p(std::min(std::abs(gap), 1e6F)), -std::log1p(static_cast<float>(between))};
  });
}

}  // namespace cks
