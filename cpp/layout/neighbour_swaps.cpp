#include "layout/neighbour_swaps.h"

#include <algorithm>
#include <cmath>

#include "assignment/hungarian.h"
#include "layout/places.h"
#include "linalg/order.h"
#include "support/random.h"

namespace cks {
namespace {

/// On a grid: the four sides, the four corners, and the four cells two steps away.
constexpr Index kLinkedPlaces = 12;
/// A link's weight is the squared gap, in spacings, to this power.
constexpr float kLinkFalloff = -1.5F;
constexpr Index kSimilarItems = 12;
constexpr int kTemperatures = 100;
constexpr Index kProposalsPerItem = 150;
/// In units of the mean distance from an item to its few most similar ones.
constexpr double kFirstTemperature = 0.5;
constexpr double kLastTemperature = 0.02;

struct Neighbour {
  int place;
  float weight;
};

/// Symmetric, so that a swap's gain can be read from the two places' own links.
std::vector<std::vector<Neighbour>> link_places(const Matrix& gaps) {
  const float spacing = place_spacing(gaps);
  const std::vector<Indices> nearest = nearest_others(gaps, kLinkedPlaces);
  std::vector<std::vector<Neighbour>> links(gaps.rows());
  for (int place = 0; place < gaps.rows(); ++place) {
    for (const int other : nearest[place]) {
      const float weight = std::pow(std::max(gaps(place, other) / (spacing * spacing), 1.0F), kLinkFalloff);
      links[place].push_back({other, weight});
      if (std::ranges::count(nearest[other], place) == 0) links[other].push_back({place, weight});
    }
  }
  return links;
}

class Arrangement {
 public:
  Arrangement(const Matrix& distances, const Matrix& gaps, const Indices& placed)
      : distances_(distances),
        links_(link_places(gaps)),
        similar_(nearest_others(distances, kSimilarItems)),
        place_of_(placed),
        item_at_(invert(placed, gaps.rows())) {}

  /// Proposes to move an item next to its present place, or next to an item that it resembles.
  void propose(Random& random, double temperature) {
    const auto any_of = [&](const auto& list) { return list[random.below(static_cast<int>(list.size()))]; };
    const int from = any_of(place_of_);
    const int beside = random.uniform() < 0.5 ? from : place_of_[any_of(similar_[item_at_[from]])];
    const int to = any_of(links_[beside]).place;
    const double cost = cost_of_moving(from, to) + cost_of_moving(to, from);
    // Past this the chance of acceptance is not worth a logarithm.
    if (cost > 10 * temperature || cost > -temperature * std::log(1 - random.uniform())) return;
    std::swap(item_at_[from], item_at_[to]);
    place_of_[item_at_[from]] = from;
    place_of_[item_at_[to]] = to;
  }

  [[nodiscard]] double typical_distance() const {
    double sum = 0;
    for (int item = 0; item < distances_.rows(); ++item) {
      for (const int other : similar_[item])
        sum += distances_(item, other) / static_cast<double>(similar_[item].size());
    }
    return sum / static_cast<double>(distances_.rows());
  }

  [[nodiscard]] const Indices& placed() const { return place_of_; }

 private:
  /// The change in the links of `to` when the item at `from` takes that place.
  [[nodiscard]] float cost_of_moving(int from, int to) const {
    const float* arriving = distances_.row(item_at_[from]).data();
    const float* leaving = distances_.row(item_at_[to]).data();
    float change = 0;
    for (const auto& [place, weight] : links_[to]) {
      if (place != from) change += weight * (arriving[item_at_[place]] - leaving[item_at_[place]]);
    }
    return change;
  }

  const Matrix& distances_;
  std::vector<std::vector<Neighbour>> links_;
  std::vector<Indices> similar_;
  Indices place_of_;
  Indices item_at_;
};

}  // namespace

Indices swap_neighbours(const Matrix& distances, const Matrix& gaps, const Indices& placed, std::uint32_t seed,
                        const Progress& progress) {
  if (placed.size() < 3) return placed;
  Arrangement arrangement(distances, gaps, placed);
  Random random(seed);
  const double unit = arrangement.typical_distance();
  for (int level = 0; level <= kTemperatures; ++level) {
    const double share = static_cast<double>(level) / kTemperatures;
    const double temperature =
        level == kTemperatures ? 0 : unit * kFirstTemperature * std::pow(kLastTemperature / kFirstTemperature, share);
    for (Index k = 0; k < kProposalsPerItem * distances.rows(); ++k) arrangement.propose(random, temperature);
    progress.report(share);
  }
  return arrangement.placed();
}

}  // namespace cks
