#include "facets/number/agreement.h"

#include <cmath>

#include "linalg/arrange.h"
#include "linalg/order.h"

namespace cks {
namespace {

constexpr std::size_t kFewestNumbersCompared = 5;
/// The share of the pairs that must agree. The rest may be namesakes, matched at random.
constexpr double kPeakShare = 0.3;
constexpr float kClearlyBetter = 1.05F;
/// Gaps are measured in this share of the spread of strangers' gaps, and a tolerance is at least that share of a unit.
constexpr float kUnitOfSpread = 0.02F;
constexpr double kLeastTolerance = 0.02;
constexpr float kNumberPrior = 0.5F;
constexpr float kSignPrior = 0.1F;
/// Numbers propose pairs if this share of partners' gaps lie within a small part of the spread of strangers'.
constexpr double kMostShare = 0.7;
constexpr float kWidestProposing = 0.1F;
constexpr double kNowhere = -1e3;

/// Money out is negative in one table and positive in the next, so partners' signs may be the same or opposite.
class Signs : public Comparison {
 public:
  Signs(Label label, const VectorD& a, const VectorD& b, const Pairs& pairs)
      : label_(std::move(label)), a_(a.cwiseSign().cast<float>()), b_(b.cwiseSign().cast<float>()) {
    const auto opposite = std::ranges::count_if(pairs, [&](Pair pair) { return a_[pair.row] * b_[pair.col] < 0; });
    if (2 * opposite > std::ssize(pairs)) b_ = -b_;
  }

  [[nodiscard]] Label label() const override { return label_; }
  [[nodiscard]] std::vector<float> priors() const override { return {kSignPrior}; }
  Scores score(const Shortlist& pairs) override {
    return {tabulate(pairs, [&](int i, int j) { return a_[i] * b_[j]; })};
  }
  /// A refund is not its payment.
  [[nodiscard]] bool conflicts(Pair pair) const override { return a_[pair.row] * b_[pair.col] < 0; }

 private:
  Label label_;
  Vector a_;
  Vector b_;
};

bool has_both_signs(const VectorD& values) { return (values.array() < 0).any() && (values.array() > 0).any(); }

/// Puts a column on a line, given its values in the pairs.
using Ruler = VectorD (*)(const VectorD& values, const VectorD& paired);

VectorD as_they_are(const VectorD& values, const VectorD& /*paired*/) { return values; }

/// A change of units is then a shift. Zero has no logarithm, and mostly stands for "unknown".
VectorD logarithms(const VectorD& values, const VectorD& /*paired*/) {
  return values.unaryExpr([](double value) { return value != 0 ? std::log(std::abs(value)) : NAN; });
}

/// For scales that differ in their zero too.
VectorD standard_scores(const VectorD& values, const VectorD& paired) {
  return (values.array() - paired.mean()) / ((paired.array() - paired.mean()).abs().mean() + 1e-300);
}

/// The differences, with the second side moved along by `shift`.
std::vector<float> gaps_between(const VectorD& a, const VectorD& b, Index shift) {
  std::vector<float> gaps;
  for (Index k = 0; k < a.size(); ++k) {
    if (const auto gap = static_cast<float>(b[(k + shift) % b.size()] - a[k]); std::isfinite(gap)) gaps.push_back(gap);
  }
  return gaps;
}

float mean_distance(const std::vector<float>& gaps, float middle, float unit) {
  float sum = 0;
  for (const float gap : gaps) sum += std::log1p(std::abs(gap - middle) / unit);
  return sum / static_cast<float>(gaps.size());
}

Matrix places_of(const VectorD& values, double origin, double unit) {
  return ((values.array() - origin) / unit)
      .unaryExpr([](double at) { return std::isfinite(at) ? at : kNowhere; })
      .cast<float>();
}

/// `x` and `y` are the columns' values in the pairs.
NumberAgreement agreement_along(Ruler ruler, const NumberFacet& a, const NumberFacet& b, const VectorD& x,
                                const VectorD& y, const Pairs& pairs) {
  const std::vector<float> gaps = gaps_between(ruler(x, x), ruler(y, y), 0);
  std::vector<float> strangers = gaps_between(ruler(x, x), ruler(y, y), x.size() / 2);
  append(strangers, gaps_between(ruler(x, x), ruler(y, y), 1 + x.size() / 3));
  const float spread = quantile(strangers, 0.9) - quantile(strangers, 0.1);
  if (2 * gaps.size() < pairs.size() || !(spread > 0)) return {};
  const Interval peak = densest_interval(gaps, kPeakShare);
  const float unit = kUnitOfSpread * spread;
  NumberAgreement out{
      .strength = 1 - mean_distance(gaps, peak.middle, unit) / mean_distance(strangers, peak.middle, unit),
      .converted = 4 * (x.array().abs() == y.array().abs()).count() < x.size()};
  out.compare = [=, &a, &b](const Label& label) {
    const VectorD first = a.values();
    const VectorD second = b.values();
    const Line line{ruler(first, x), ruler(second, y), peak.middle,
                    std::max<double>(peak.width, kLeastTolerance * unit)};
    Comparisons made{std::make_shared<CloseValues>(label, line, kNumberPrior)};
    if (ruler != as_they_are && (has_both_signs(first) || has_both_signs(second)))
      made.push_back(std::make_shared<Signs>(label, first, second, pairs));
    return made;
  };
  const Interval most = densest_interval(gaps, kMostShare);
  if (!(most.width > 0) || most.width > kWidestProposing * spread) return out;
  out.places = [=, &a, &b] {
    const double origin = std::isfinite(ruler(x, x)[0]) ? ruler(x, x)[0] : 0;
    return DenseSpace{places_of(ruler(a.values(), x), origin, most.width),
                      places_of(ruler(b.values(), y), origin + most.middle, most.width)};
  };
  return out;
}

}  // namespace

NumberAgreement agreement_of(const NumberFacet& a, const NumberFacet& b, Pairs pairs) {
  std::erase_if(pairs, [&](Pair pair) { return std::isnan(a.value(pair.row) + b.value(pair.col)); });
  if (a.unit() != b.unit() || pairs.size() < kFewestNumbersCompared) return {};
  VectorD x(pairs.size());
  VectorD y(pairs.size());
  for (Index k = 0; k < x.size(); ++k) std::tie(x[k], y[k]) = std::pair(a.value(pairs[k].row), b.value(pairs[k].col));
  if (a.unit() == NumberFacet::Unit::kDays) return agreement_along(as_they_are, a, b, x, y, pairs);
  const NumberAgreement by_ratio = agreement_along(logarithms, a, b, x, y, pairs);
  const NumberAgreement by_scale = agreement_along(standard_scores, a, b, x, y, pairs);
  return by_scale.strength > kClearlyBetter * by_ratio.strength ? by_scale : by_ratio;
}

}  // namespace cks
