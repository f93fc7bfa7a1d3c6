#pragma once

#include <cstdint>
#include <memory>

#include "facets/view.h"
#include "linalg/scaling.h"
#include "linalg/sparse.h"
#include "model/offer.h"

namespace cks {

/// Two kernels of this size take 800 MB. web/common/limits.ts has the same limit for sets that offer nothing else.
inline constexpr Index kMostKernelItems = 10'000;

enum class Similarity : std::uint8_t { kAuto, kLinear, kCosine, kGaussian };

struct KernelChoice {
  Similarity similarity = Similarity::kAuto;
  /// Of exp(-gamma d²). 0 asks for 1 / median d².
  double gamma = 0;

  [[nodiscard]] bool automatic() const { return similarity == Similarity::kAuto; }
  /// For sets whose default is a Gaussian: whether the kernel is one, with its width left open.
  [[nodiscard]] bool free_unless_named() const {
    return (automatic() || similarity == Similarity::kGaussian) && gamma == 0;
  }
};

/// A match to be made, as a facet needs to know it. The rows are the smaller set.
struct Job {
  const Rules& rules;
  Effort effort;
  /// Whether anything may be compared across the sets.
  bool hints = false;
  /// Whether the rows are the caller's second set.
  bool swapped = false;

  /// With fewer items, learned terms and maps would fit any match.
  [[nodiscard]] bool can_teach() const { return rules.rows() >= 50 || rules.cols() > kMostKernelItems; }
};

/// For some items, a row each of how near it is to certain others. Higher is nearer.
using Nearness = std::function<Matrix(const Indices& items)>;
inline constexpr float kUnrelated = std::numeric_limits<float>::lowest();

Nearness by_shared_features(const Sparse& features, const Indices& others);
Nearness by_distance(Matrix points, const Indices& others);

/// One thing that is known about each item of a set, such as its text, its picture or its edges.
class Facet {
 public:
  virtual ~Facet() = default;

  [[nodiscard]] virtual Index size() const = 0;

  /// The given items, as a set of their own.
  [[nodiscard]] virtual std::unique_ptr<Facet> subset(const Indices& items) const = 0;

  /// The kernel that the set asks for.
  [[nodiscard]] virtual ScaledMatrix kernel() const = 0;

  /// Whether that kernel is a Gaussian whose width the caller has left open.
  [[nodiscard]] virtual bool has_free_width() const { return false; }

  /// Up to a common factor: the set's own distances, or else those that its kernel implies.
  [[nodiscard]] virtual Matrix distances() const;

  /// The kernels worth trying against the other set. A set that names its kernel has that one view.
  [[nodiscard]] virtual Views views(const Facet& other) const;

  /// For each item, how far it stands out from the rest, in a way that its partner should too. Empty if unknown.
  [[nodiscard]] virtual std::vector<float> prominence() const { return {}; }

  [[nodiscard]] virtual Nearness nearness(const Indices& others) const;

  /// Adds what a facet of this type and one of the other set have to go on, beyond their kernels. The comparisons and
  /// starts refer to both facets.
  virtual void offer(const Facet& /*other*/, const Job& /*job*/, Offer& /*offer*/) const {}

  /// Whether the kernel is the caller's own, to be used as it is.
  [[nodiscard]] virtual bool is_kernel() const { return false; }

  /// Equal for items that are exactly alike, and 0 for an empty one.
  [[nodiscard]] virtual std::uint64_t fingerprint(int item) const { return item + 1; }

  /// For each item, its number of characters. Empty if it has no text.
  [[nodiscard]] virtual Indices lengths() const { return {}; }
};

}  // namespace cks
