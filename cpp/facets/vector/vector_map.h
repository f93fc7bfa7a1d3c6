#pragma once

#include "facets/shared_space.h"

namespace cks {

/// Two vectors belong together if a map fitted to the pairs made so far carries one onto the other.
class VectorMap : public Comparison {
 public:
  enum class Kind : std::uint8_t {
    /// Needs few pairs, and tolerates many wrong ones.
    kRotation,
    /// Any linear map, by canonical correlation. It needs many pairs for each axis.
    kLinear,
  };

  /// The two sets' coordinates. For a rotation they are of one rank.
  VectorMap(std::shared_ptr<const DenseSpace> points, Kind kind) : points_(std::move(points)), kind_(kind) {}

  [[nodiscard]] Label label() const override {
    return {kind_ == Kind::kRotation ? "structure: a rotation" : "structure: a linear map"};
  }
  [[nodiscard]] bool is_hint() const override { return false; }
  [[nodiscard]] bool learns() const override { return true; }
  void learn(const Matching& matching) override;
  Pairs propose(const Wanted& wanted) override;
  Scores score(const Shortlist& pairs) override;

 private:
  std::shared_ptr<const DenseSpace> points_;
  Kind kind_;
  /// Empty while there are too few anchors.
  DenseSpace mapped_;
};

/// The rotation that best carries each row of `a` onto that row of `b` (Schönemann 1966).
Matrix best_rotation(const Matrix& a, const Matrix& b);

/// Two vectors that one model may have made, by their cosine.
class SameSpace : public Comparison {
 public:
  explicit SameSpace(DenseSpace directions) : directions_(std::move(directions)) {}

  [[nodiscard]] Label label() const override { return {"cosine"}; }
  Pairs propose(const Wanted& wanted) override { return directions_.propose(wanted, Closeness::kDistance); }
  Scores score(const Shortlist& pairs) override;

 private:
  DenseSpace directions_;
};

}  // namespace cks
