#pragma once

#include "assignment/constraints.h"
#include "linalg/matrix.h"

namespace cks {

/// The soft matches of m <= n items: no negative entry, rows that sum to 1, and zeros where the constraints rule a pair
/// out. A known pair's column sums to 1, and the other columns share what is left evenly, if the constraints allow.
class Polytope {
 public:
  Polytope(Index rows, Index cols, Constraints constraints = {});

  [[nodiscard]] Index rows() const { return row_sums_.size(); }
  [[nodiscard]] Index cols() const { return column_sums_.size(); }
  [[nodiscard]] const Vector& column_sums() const { return column_sums_; }
  [[nodiscard]] const Constraints& constraints() const { return constraints_; }

  /// The member that favours no pair.
  [[nodiscard]] Matrix flat() const;

  /// The nearest matrix that meets everything but the sums.
  void clip(const Matrix& source, Matrix& plan) const;

  /// Zeroes the excluded pairs of a non-negative matrix and scales it towards the sums. Rows come out exact.
  void balance(Matrix& plan, int sweeps) const;

  /// Turns a non-negative matrix into a nearby member. Scaling alone would take thousands of sweeps on a sharp plan,
  /// so what is missing after `sweeps` is added outright (Altschuler, Weed and Rigollet 2017).
  void make_feasible(Matrix& plan, int sweeps) const;

 private:
  [[nodiscard]] Matrix allowed_pairs() const;
  void impose_constraints(Matrix& plan) const;
  void add_missing_mass(Matrix& plan) const;

  Constraints constraints_;
  Vector row_sums_;
  Vector column_sums_;
};

}  // namespace cks
