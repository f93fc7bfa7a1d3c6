#include "facets/number/agreement.h"

#include <cmath>

#include "linalg/arrange.h"
#include "linalg/order.h"

namespace cks {
namespace {

constexpr std::size_t kFewestNumbersCompared = 5;
/// The share of the pairs that must agree. The rest may be namesakes, matched at random.
constexpr double kPeakShare = 0.3;
/// Of the gap between strangers.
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

}  // namespace

NumberAgreement agreement_of(const NumberFacet& a, const NumberFacet& b, Pairs pairs) {
  NumberAgreement best;
  if (a.unit() != b.unit()) return best;
  std::erase_if(pairs, [&](Pair pair) { return std::isnan(a.value(pair.row) + b.value(pair.col)); });
  VectorD x(pairs.size());
  VectorD y(pairs.size());
  for (Index k = 0; k < x.size(); ++k) std::tie(x[k], y[k]) = std::pair(a.value(pairs[k].row), b.value(pairs[k].col));
  if (pairs.size() < kFewestNumbersCompared) return best;

  const bool days = a.unit() == NumberFacet::Unit::kDays;
  for (const Ruler ruler : days ? std::vector<Ruler>{as_they_are} : std::vector<Ruler>{logarithms, standard_scores}) {
    const std::vector<float> gaps = gaps_between(ruler(x, x), ruler(y, y), 0);
    std::vector<float> strangers = gaps_between(ruler(x, x), ruler(y, y), x.size() / 2);
    append(strangers, gaps_between(ruler(x, x), ruler(y, y), 1 + x.size() / 3));
    if (2 * gaps.size() < pairs.size() || strangers.empty()) continue;
    const Interval peak = densest_interval(gaps, kPeakShare);
    const float spread = quantile(strangers, 0.9) - quantile(strangers, 0.1);
    if (!(spread > 0)) continue;
    const float unit = 0.02F * spread;
    const float strength = 1 - mean_distance(gaps, peak.middle, unit) / mean_distance(strangers, peak.middle, unit);
    if (strength <= 1.05F * best.strength) continue;
    const double tolerance = std::max<double>(peak.width, kLeastTolerance * unit);
    best = {strength, 4 * (x.array().abs() == y.array().abs()).count() < x.size(), {}, [=, &a, &b](const Label& label) {
              const VectorD first = a.values();
              const VectorD second = b.values();
              const Line line{ruler(first, x), ruler(second, y), peak.middle, tolerance};
              Comparisons out{std::make_shared<CloseValues>(label, line, kNumberPrior)};
              if (!days && (has_both_signs(first) || has_both_signs(second)))
                out.push_back(std::make_shared<Signs>(label, first, second, pairs));
              return out;
            }};
    const Interval most = densest_interval(gaps, kMostShare);
    if (!(most.width > 0) || most.width > kWidestProposing * spread) continue;
    best.places = [=, &a, &b] {
      const auto placed = [&](const VectorD& values, double origin) -> Matrix {
        return ((values.array() - origin) / most.width)
            .unaryExpr([](double at) { return std::isfinite(at) ? at : kNowhere; })
            .cast<float>();
      };
      const double origin = ruler(x, x)[0];
      const double start = std::isfinite(origin) ? origin : 0;
      return DenseSpace{placed(ruler(a.values(), x), start), placed(ruler(b.values(), y), start + most.middle)};
    };
  }
  return best;
}

}  // namespace cks
