// The objective f(P) = |KP - PL|², and a proof of how low it can go.
#pragma once

#include "matching/polytope.h"

namespace cks {

double convex_objective(const Matrix& k, const Matrix& l, const Matrix& plan);

/// The same in double precision, for the figure that is reported.
double precise_convex_objective(const Matrix& k, const Matrix& l, const Matrix& plan);

/// A number that f does not go below on the polytope. Any `guess` and `multipliers` give a true bound; the nearer they
/// are to the optimum and its multipliers, the tighter it is.
///
/// With R = K guess - guess L and G = KR - RL, Cauchy-Schwarz gives f(P) >= <G, P>² / |R|² for every P, and the least
/// <G, P> is a linear problem. This is never looser than the Frank-Wolfe bound at `guess`, which need not be feasible.
double convex_lower_bound(const Matrix& k, const Matrix& l, const Polytope& polytope, const Matrix& guess,
                          const Matrix& multipliers);

}  // namespace cks
