#pragma once

#include <cstdint>
#include <memory>

#include "geometry/scaling.h"
#include "geometry/view.h"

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

/// One set, seen from inside.
class Geometry {
 public:
  virtual ~Geometry() = default;

  [[nodiscard]] virtual Index size() const = 0;

  /// The given items, as a set of their own.
  [[nodiscard]] virtual std::unique_ptr<Geometry> subset(const Indices& items) const = 0;

  /// The kernel that the set asks for.
  [[nodiscard]] virtual ScaledMatrix kernel() const = 0;

  /// Whether that kernel is a Gaussian whose width the caller has left open.
  [[nodiscard]] virtual bool has_free_width() const { return false; }

  /// Up to a common factor: the set's own distances, or else those that its kernel implies.
  [[nodiscard]] virtual Matrix distances() const;

  /// The kernels worth trying against the other set. A set that names its kernel has that one view.
  [[nodiscard]] virtual Views views(const Geometry& other) const;

  /// For each item, how far it stands out from the rest, in a way that its partner should too. Empty if unknown.
  [[nodiscard]] virtual std::vector<float> prominence() const { return {}; }
};

/// Both sets as the given kind, or two nulls.
template <typename Kind>
std::pair<const Kind*, const Kind*> both_as(const Geometry& a, const Geometry& b) {
  const std::pair sets(dynamic_cast<const Kind*>(&a), dynamic_cast<const Kind*>(&b));
  return sets.first != nullptr && sets.second != nullptr ? sets : decltype(sets)();
}

}  // namespace cks
