#pragma once

#include "linalg/matrix.h"

namespace cks {

/// The Hilbert-Schmidt independence criterion of a match in which every row has a partner:
/// trace(K̄ P L̄ Pᵀ) / m², with both kernels centred over the matched items.
double hsic(const Matrix& k, const Matrix& l, const Indices& partners);

/// An estimate of the same for `pairs` pairs, from the kernels of some of them, in matching order.
double sampled_hsic(const Matrix& k, const Matrix& l, Index pairs);

}  // namespace cks
