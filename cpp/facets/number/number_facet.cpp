#include "facets/number/number_facet.h"

#include <cmath>

#include "support/random.h"

namespace cks {

VectorD NumberFacet::values() const {
  VectorD out(size());
  for (int item = 0; item < out.size(); ++item) out[item] = value(item);
  return out;
}

VectorD NumberFacet::ranks() const {
  const VectorD numbers = values();
  std::vector<double> sorted(numbers.begin(), numbers.end());
  std::erase_if(sorted, [](double number) { return std::isnan(number); });
  std::ranges::sort(sorted);
  return numbers.unaryExpr([&](double number) {
    if (std::isnan(number)) return 0.5;
    const auto equal = std::ranges::equal_range(sorted, number);
    return static_cast<double>((equal.begin() - sorted.begin()) + (equal.end() - sorted.begin())) /
           static_cast<double>(2 * sorted.size());
  });
}

std::vector<std::uint64_t> NumberFacet::buckets(int cell) const {
  const bool days = unit_ == Unit::kDays;
  const double place = days ? (*values_)[cell] : std::log(std::abs((*values_)[cell]));
  std::vector<std::uint64_t> keys;
  if (!std::isfinite(place)) return keys;
  // Two widths, each cut in two ways, so that close values cannot fall on either side of every cut.
  for (const double width : days ? std::array{4.0, 16.0} : std::array{0.02, 0.2}) {
    for (const double shift : {0.0, 0.5}) {
      const auto bucket = static_cast<std::int64_t>(std::floor(place / width + shift));
      keys.push_back(scramble(std::bit_cast<std::uint64_t>(width + shift)) + static_cast<std::uint64_t>(bucket));
    }
  }
  return keys;
}

std::uint64_t NumberFacet::fingerprint(int item) const {
  return std::isnan(value(item)) ? TextFacet::fingerprint(item)
                                 : scramble(std::bit_cast<std::uint64_t>(value(item)) + 1);
}

std::unique_ptr<Facet> NumberFacet::subset(const Indices& items) const {
  auto out = std::make_unique<NumberFacet>(*this);
  out->keep_only(items);
  return out;
}

}  // namespace cks
