#include "facets/symmetry.h"

#include <algorithm>
#include <cmath>

#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/passes.h"

namespace cks {
namespace {

/// A larger set is judged by its most prominent items, which any symmetry maps onto each other.
constexpr Index kMostItemsMirrored = 1000;
constexpr Index kItemsGlancedAt = 48;
/// Near copies' distances differ by less than this share of their spread.
constexpr float kNearCopyMisfit = 0.2F;
/// Another match is as good if its misfit is within this factor, or is only rounding. The search has picked
/// whichever of the equals the noise favours most.
constexpr float kAsGood = 3;
constexpr float kRoundingMisfit = 1e-3F;
/// A match that moves fewer items than this further than the noise only exchanges twins, which the pairs' own rivals
/// show.
constexpr double kLeastMoved = 0.3;
constexpr Index kCounterpartsTried = 15;
constexpr int kPins = 4;
constexpr int kFailuresAllowed = 5;

/// The distances among some matched items, in matching order and in standard deviations.
KernelPair matched_distances(const Facet& a, const Facet& b, std::span<const Pair> pairs) {
  const auto [rows, cols] = unzip(pairs);
  KernelPair out{a.subset(rows)->distances(), b.subset(cols)->distances()};
  for (Matrix* distances : {&out.a, &out.b}) {
    // Without the zero diagonal, which would be most of the spread of items that are all about equally far apart.
    const double others = static_cast<double>(rows.size()) * static_cast<double>(rows.size() - 1);
    const auto mean = static_cast<float>(row_sums(*distances).cast<double>().sum() / others);
    distances->diagonal().setConstant(mean);
    const double deviation = spread(*distances);
    distances->diagonal().setZero();
    scale(*distances, deviation > kRoundingMisfit * mean ? 1 / deviation : 0);
  }
  return out;
}

/// The median over the items, which a few that have no counterpart do not move.
float misfit_of(const KernelPair& distances, const Indices& moved) {
  const Vector squares = row_sums((distances.a - submatrix(distances.b, moved, moved)).cwiseAbs2());
  return std::sqrt(quantile({squares.begin(), squares.end()}, 0.5) / static_cast<float>(moved.size()));
}

/// Squared differences between the items' mean, and root mean square, distances to all the others.
Matrix profile_gaps(const KernelPair& distances) {
  const auto size = static_cast<float>(distances.a.rows());
  Matrix gaps = Matrix::Zero(distances.a.rows(), distances.a.rows());
  for (const float power : {1.0F, 2.0F}) {
    const auto profile = [&](const Matrix& of) -> Vector {
      const Vector means = (power == 1 ? row_sums(of) : row_sums(of.cwiseAbs2())) / size;
      return means.array().pow(1 / power);
    };
    const Vector x = profile(distances.a);
    const Vector y = profile(distances.b);
    for_each_row(gaps, [&](Index i) { gaps.row(i).array() += (y.transpose().array() - x[i]).square(); });
  }
  return gaps;
}

void add_pin(Matrix& gaps, const KernelPair& distances, Pair pin) {
  for_each_row(gaps, [&](Index i) {
    gaps.row(i).array() += (distances.b.row(pin.col).array() - distances.a(pin.row, i)).square();
  });
}

/// Pins one item to a counterpart, and then a few more, each far from the pins so far, to whatever fits those best.
Indices match_from_pin(const KernelPair& distances, Matrix gaps, Pair pin) {
  Vector nearest_pin = Vector::Constant(gaps.rows(), std::numeric_limits<float>::max());
  for (int pinned = 0; pinned < kPins; ++pinned) {
    add_pin(gaps, distances, pin);
    nearest_pin = nearest_pin.cwiseMin(distances.a.row(pin.row).transpose());
    nearest_pin.maxCoeff(&pin.row);
    gaps.row(pin.row).minCoeff(&pin.col);
  }
  Indices moved(gaps.rows());
  for_each_row(gaps, [&](Index i) { gaps.row(i).minCoeff(&moved[i]); });
  return moved;
}

Pairs most_prominent(const Facet& a, const Pairs& pairs) {
  if (std::ssize(pairs) <= kMostItemsMirrored) return pairs;
  const std::vector<float> prominence = a.prominence();
  if (prominence.empty()) return {};
  std::vector<float> of_pairs;
  for (const Pair& pair : pairs) of_pairs.push_back(prominence[pair.row]);
  Pairs kept;
  for (const int k : largest_entries(of_pairs, kMostItemsMirrored)) kept.push_back(pairs[k]);
  return kept;
}

bool are_near_copies(const Facet& a, const Facet& b, const Pairs& pairs) {
  Pairs some;
  for (const int k : evenly_spaced(std::ssize(pairs), kItemsGlancedAt)) some.push_back(pairs[k]);
  return misfit_of(matched_distances(a, b, some), all_indices(std::ssize(some))) < kNearCopyMisfit;
}

/// Whether its items stand out in only a few degrees, as the nodes of a ring or a grid do.
bool looks_regular(const Facet& set) {
  constexpr Index kFewDegrees = 8;
  std::vector<float> degrees = set.prominence();
  std::ranges::sort(degrees);
  const auto repeats =
      std::ranges::unique(degrees, [](float x, float y) { return y - x <= kRoundingMisfit * std::abs(y); });
  return !degrees.empty() && repeats.begin() - degrees.begin() <= kFewDegrees;
}

/// The other matches that fit as well, as moves among the pairs' columns.
std::vector<Indices> equal_matches(const KernelPair& distances, const Pairs& pairs, const Rules& rules) {
  const Index size = std::ssize(pairs);
  const float own_misfit = misfit_of(distances, all_indices(size));
  if (own_misfit >= kNearCopyMisfit || distances.a.isZero(0)) return {};
  const float tolerance = std::min(kAsGood * own_misfit + kRoundingMisfit, kNearCopyMisfit);
  Matrix gaps = profile_gaps(distances);
  // Only the symmetries that keep the known pairs are left.
  for (int k = 0, pinned = 0; k < size && pinned < kPins; ++k) {
    if (!rules.is_known(pairs[k])) continue;
    add_pin(gaps, distances, {k, k});
    ++pinned;
  }
  // An item that is neither central nor extreme lies on no mirror, so each symmetry sends it somewhere else.
  const Vector remoteness = row_sums(distances.a);
  Indices open = descending_order({remoteness.data(), remoteness.data() + size});
  std::erase_if(open, [&](int k) { return rules.is_known(pairs[k]); });
  if (open.empty()) return {};
  const int item = open[open.size() / 3];
  Matrix alike = -gaps.row(item);
  std::vector<Indices> found;
  int failures = 0;
  for (const int counterpart : largest_entries(row_span(alike, 0), kCounterpartsTried + 1)) {
    if (counterpart == item || failures == kFailuresAllowed) continue;
    const Indices moved = match_from_pin(distances, gaps, {item, counterpart});
    const auto moves =
        std::ranges::count_if(pairs_of(moved), [&](Pair move) { return distances.b(move.row, move.col) > tolerance; });
    if (static_cast<double>(moves) < kLeastMoved * static_cast<double>(size) ||
        misfit_of(distances, moved) > tolerance) {
      ++failures;
    } else if (std::ranges::all_of(pairs_of(moved), [&](Pair move) {
                 return rules.allows({pairs[move.row].row, pairs[move.col].col});
               })) {
      found.push_back(moved);
    }
  }
  return found;
}

}  // namespace

std::vector<float> shares_among_symmetries(const Facet& a, const Facet& b, const Pairs& pairs, const Rules& rules) {
  std::vector<float> shares(pairs.size(), 1);
  if (pairs.size() < 3) return shares;
  // A match between regular sets may be pieced together from several turns. The first is then held against itself.
  const bool copies = are_near_copies(a, b, pairs);
  const Pairs examined = copies || looks_regular(a) ? most_prominent(a, pairs) : Pairs();
  if (examined.empty()) return shares;
  Pairs with_itself = examined;
  for (Pair& pair : with_itself) pair.col = pair.row;
  const std::vector<Indices> others =
      equal_matches(copies ? matched_distances(a, b, examined) : matched_distances(a, a, with_itself), examined, rules);
  for (int k = 0; k < std::ssize(pairs); ++k) {
    const bool seen = examined.size() == pairs.size();
    const auto keeping = std::ranges::count_if(others, [&](const Indices& moved) { return seen && moved[k] == k; });
    shares[k] = static_cast<float>(keeping + 1) / static_cast<float>(others.size() + 1);
  }
  return shares;
}

}  // namespace cks
