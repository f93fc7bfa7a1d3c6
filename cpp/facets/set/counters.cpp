#include "facets/set/counters.h"

#include "facets/number/number_facet.h"
#include "facets/text/grams.h"

namespace cks {
namespace {

using Serials = std::vector<std::int64_t>;

/// The share of a column's cells that must end in a number of their own.
constexpr double kLeastSerialShare = 0.9;
constexpr std::size_t kLongestSerial = 24;
constexpr std::size_t kSerialDigits = 15;

/// The numbers that a column's cells end in, in order, or none if it is not a column of serial numbers.
Serials serials_of(const TextFacet& column) {
  const auto* numbers = dynamic_cast<const NumberFacet*>(&column);
  if (numbers != nullptr && numbers->unit() == NumberFacet::Unit::kDays) return {};
  Serials serials;
  std::vector<bool> seen(column.pool()->letters.size(), false);
  double filled = 0;
  for (const int cell : column.cells()) {
    if (cell == kNone) continue;
    ++filled;
    const std::span<const int> letters = column.pool()->letters[cell];
    if (seen[cell] || letters.size() > kLongestSerial) continue;
    seen[cell] = true;
    std::size_t first = letters.size();
    while (first > 0 && letters.size() - first < kSerialDigits && is_digit(letters[first - 1])) --first;
    if (first == letters.size() || (numbers != nullptr && first > 0)) continue;
    std::int64_t& serial = serials.emplace_back(0);
    for (const int digit : letters.subspan(first)) serial = 10 * serial + (digit - '0');
  }
  std::ranges::sort(serials);
  serials.erase(std::ranges::unique(serials).begin(), serials.end());
  return static_cast<double>(serials.size()) >= kLeastSerialShare * filled ? serials : Serials();
}

Index count_met(const Serials& a, const Serials& b, int step) {
  return std::ranges::count_if(a, [&](std::int64_t serial) { return std::ranges::binary_search(b, serial + step); });
}

bool counts_up(const Serials& a, const Serials& b) {
  const Index by_next = count_met(a, b, 1);
  return by_next > 0 && 2 * by_next >= count_met(a, b, 0);
}

}  // namespace

bool is_counter(const TextFacet& column) {
  const Serials serials = serials_of(column);
  return counts_up(serials, serials);
}

void drop_counters(std::array<TextColumns, 2>& columns) {
  std::array<std::vector<Serials>, 2> serials;
  for (const int side : {0, 1})
    std::ranges::transform(columns[side], std::back_inserter(serials[side]),
                           [](const TextFacet* column) { return serials_of(*column); });
  for (const int side : {0, 1}) {
    TextColumns kept;
    for (std::size_t k = 0; k < columns[side].size(); ++k) {
      const Serials& own = serials[side][k];
      const auto meets = [&](const Serials& other) { return counts_up(own, other) && count_met(own, other, 0) > 0; };
      if (!counts_up(own, own) && std::ranges::none_of(serials[1 - side], meets)) kept.push_back(columns[side][k]);
    }
    // With nothing else to go on, the caller means these.
    if (!kept.empty()) columns[side] = kept;
  }
}

}  // namespace cks
