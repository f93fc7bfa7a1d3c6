#pragma once

#include "evidence/shared_space.h"

namespace cks {

/// Two vectors belong together if a map fitted to the pairs made so far carries one onto the other.
class VectorMap : public Evidence {
 public:
  enum class Kind : std::uint8_t {
    /// Needs few pairs, and tolerates many wrong ones.
    kRotation,
    /// Any linear map, by canonical correlation. It needs many pairs for each axis.
    kLinear,
  };

  /// The two sets' coordinates, of one rank.
  VectorMap(std::shared_ptr<const DenseSpace> points, Kind kind) : points_(std::move(points)), kind_(kind) {}

  [[nodiscard]] std::string name() const override {
    return kind_ == Kind::kRotation ? "structure: a rotation" : "structure: a linear map";
  }
  [[nodiscard]] bool is_hint() const override { return false; }
  [[nodiscard]] bool needs_plan() const override { return true; }
  void learn(const Plan& plan) override;
  Pairs propose(const Wanted& wanted) override;
  Table score(const Shortlist& pairs) override;

 private:
  std::shared_ptr<const DenseSpace> points_;
  Kind kind_;
  /// Empty while there are too few anchors.
  DenseSpace mapped_;
};

/// The rotation that best carries each row of `a` onto that row of `b` (Schönemann 1966).
Matrix best_rotation(const Matrix& a, const Matrix& b);

}  // namespace cks
