#include "kernels/object_set.h"

#include <algorithm>
#include <cmath>

namespace cks {
namespace {

Index item_count(const DocumentSet& set) { return set.words.size(); }
Index item_count(const ImageSet& set) { return set.pixels.rows(); }
Index item_count(const VectorSet& set) { return set.rows.rows(); }
Index item_count(const DistanceSet& set) { return set.distances.values.rows(); }
Index item_count(const KernelSet& set) { return set.kernel.values.rows(); }

}  // namespace

int count_items(const ObjectSet& set) {
  return static_cast<int>(std::visit([](const auto& kind) { return item_count(kind); }, set));
}

int exponent_of(double largest) {
  int exponent = 0;
  std::frexp(largest, &exponent);
  // Past this, 2^-exponent would overflow.
  return std::max(exponent, -1020);
}

}  // namespace cks
