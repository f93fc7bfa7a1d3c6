#include "facets/set/copies.h"

#include <unordered_map>

#include "facets/number/number_facet.h"
#include "facets/set/counters.h"
#include "linalg/order.h"
#include "support/random.h"

namespace cks {

Indices first_copies(const ItemSet& set, const Indices& apart) {
  std::vector<std::uint64_t> hashes(set.size(), 0);
  std::vector<float> filled(set.size(), 0);
  for (const Column& column : set.columns()) {
    const auto* text = dynamic_cast<const TextFacet*>(column.facet.get());
    if (text != nullptr && is_counter(*text)) continue;
    for (int item = 0; item < set.size(); ++item) {
      const std::uint64_t own = column.empty.empty() || !column.empty[item] ? column.facet->fingerprint(item) : 0;
      filled[item] += own != 0 ? 1 : 0;
      if (own != 0 || hashes[item] != 0) hashes[item] = scramble(hashes[item] + 1) + own;
    }
  }
  // Two rows that hold only a town need not be one person.
  const float usual = quantile(filled, 0.9);
  for (int item = 0; item < set.size(); ++item) {
    if (filled[item] > 0 && 2 * filled[item] < usual) hashes[item] = item + 1;
  }
  for (const int item : apart) hashes[item] = item + 1;
  std::unordered_map<std::uint64_t, int> firsts{{0, kNone}};
  Indices out;
  for (int item = 0; item < set.size(); ++item) out.push_back(firsts.try_emplace(hashes[item], item).first->second);
  return out;
}

bool are_opposites(const ItemSet& set, Pair pair) {
  return std::ranges::any_of(set.columns(), [&](const Column& column) {
    const auto* numbers = dynamic_cast<const NumberFacet*>(column.facet.get());
    return numbers != nullptr && numbers->unit() == NumberFacet::Unit::kAmount && numbers->value(pair.row) != 0 &&
           numbers->value(pair.row) == -numbers->value(pair.col);
  });
}

}  // namespace cks
