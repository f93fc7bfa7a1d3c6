#pragma once

#include <memory>

#include "linalg/matrix.h"

namespace cks {

/// Above this many items, matches are sought on low-rank kernels, and only the best is finished on the full ones.
inline constexpr Index kMostDenseItems = 1500;

/// A kernel for each set, the smaller set's first.
struct KernelPair {
  Matrix a;
  Matrix b;
};

/// How many entries a typical row of unit length spreads over.
double support_of_rows(const Matrix& rows);

/// Two whitened kernels A and B. A good match makes each item's row in one resemble its partner's row in the other.
class Structure {
 public:
  Structure() = default;
  Structure(const Structure&) = delete;
  Structure& operator=(const Structure&) = delete;
  virtual ~Structure() = default;

  /// A P Bᵀ: how well each item's row agrees with each candidate's, when the columns are paired by the plan.
  [[nodiscard]] virtual Matrix scores(Matrix plan) const = 0;
  [[nodiscard]] virtual Matrix scores(const Indices& partners) const = 0;

  /// For each row, the cosine between the item's row and its partner's.
  [[nodiscard]] virtual Vector cosines(const Indices& partners) const = 0;

  /// How many other items a typical row spreads its weight over.
  [[nodiscard]] virtual double row_support() const = 0;

  /// A and Bᵀ in full. It uses the structure up.
  virtual KernelPair release() = 0;

  [[nodiscard]] double alignment(const Indices& partners) const { return cosines(partners).mean(); }
};

class DenseStructure : public Structure {
 public:
  DenseStructure(Matrix a, const Matrix& b);

  [[nodiscard]] Matrix scores(Matrix plan) const override;
  [[nodiscard]] Matrix scores(const Indices& partners) const override;
  [[nodiscard]] Vector cosines(const Indices& partners) const override;
  [[nodiscard]] double row_support() const override { return support_of_rows(a_); }
  KernelPair release() override { return {std::move(a_), std::move(b_transposed_)}; }

  [[nodiscard]] const Matrix& a() const { return a_; }
  [[nodiscard]] const Matrix& b_transposed() const { return b_transposed_; }

 private:
  Matrix a_;
  Matrix b_transposed_;
};

/// Whitens only each kernel's leading eigenpairs, so that scores cost mnr in place of m²n.
std::unique_ptr<Structure> low_rank_structure(const KernelPair& kernels, Index rank);

/// For each row, its partner's lead over the runners-up in that row and in the partner's column, averaged.
std::vector<float> margins(const Matrix& scores, const Indices& partners);

/// The share of the values that are above zero.
double positive_share(const std::vector<float>& values);

/// The spread of the scores, kept above what rounding leaves when there is no structure at all.
float score_unit(const Matrix& scores);

}  // namespace cks
