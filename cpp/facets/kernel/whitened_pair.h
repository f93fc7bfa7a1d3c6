#pragma once

#include "facets/shared_space.h"
#include "facets/view.h"

namespace cks {

/// Above this many items, kernels are whitened only in their leading eigenpairs.
inline constexpr Index kMostDenseItems = 1500;

/// Two whitened kernels A and B. A good match makes each item's row in one resemble its partner's row in the other.
class WhitenedPair {
 public:
  virtual ~WhitenedPair() = default;

  /// A P Bᵀ: how well each item's row agrees with each candidate's, when the columns are paired by the plan.
  [[nodiscard]] virtual Matrix scores(Matrix plan) const = 0;

  /// Every item of both sets as a row of unit length, with a column for each anchor. Leaving the other items out keeps
  /// those without a partner from distorting their neighbours.
  virtual DenseSpace on_anchors(std::span<const Pair> anchors) = 0;
};

/// How many entries a typical row of unit length spreads over.
double support_of_rows(const Matrix& rows);
/// Less than this is typical of a sparse graph.
inline constexpr double kBroadSupport = 9;

class DensePair : public WhitenedPair {
 public:
  /// The kernels, as they were before whitening, are needed only by `on_anchors`.
  DensePair(Matrix a, const Matrix& b, KernelPair kernels = {});

  [[nodiscard]] Matrix scores(Matrix plan) const override;
  DenseSpace on_anchors(std::span<const Pair> anchors) override;

  [[nodiscard]] Matrix scores(const Indices& partners) const;
  /// For each row, the cosine between the item's row and its partner's.
  [[nodiscard]] Vector cosines(const Indices& partners) const;
  [[nodiscard]] double alignment(const Indices& partners) const { return cosines(partners).mean(); }

  [[nodiscard]] const Matrix& a() const { return a_; }
  [[nodiscard]] const Matrix& b_transposed() const { return b_transposed_; }
  [[nodiscard]] const KernelPair& kernels() const { return kernels_; }

 private:
  Matrix a_;
  Matrix b_transposed_;
  KernelPair kernels_;
};

struct KernelMakers {
  std::function<Matrix()> a;
  std::function<Matrix()> b;
};

/// Its scores cost mnr in place of m²n.
std::shared_ptr<WhitenedPair> factored_pair(KernelMakers kernels);

}  // namespace cks
