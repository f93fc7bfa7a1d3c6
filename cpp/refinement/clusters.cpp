#include "refinement/clusters.h"

#include "kernels/kernel.h"
#include "linalg/passes.h"
#include "refinement/anneal.h"

namespace cks {
namespace {

/// Broad scores vary smoothly, so it takes a sharper plan to tell neighbours apart.
constexpr AnnealOptions kClusterAnnealing{.rounds = 8, .first_sharpness = 8, .last_sharpness = 16};

Matrix centred_and_balanced(Matrix kernel) {
  centre(kernel);
  return balanced(std::move(kernel));
}

}  // namespace

double cluster_alignment(const KernelPair& kernels, const Indices& partners) {
  return inner_product(centred_and_balanced(kernels.a), centred_and_balanced(submatrix(kernels.b, partners, partners)));
}

Matrix align_clusters(KernelPair kernels, const Indices& partners, const Polytope& polytope, const Progress& progress) {
  Structure broad{centred_and_balanced(std::move(kernels.a)), centred_and_balanced(std::move(kernels.b))};
  // To rows of about unit length, as whitened kernels have.
  scale(broad.a, std::sqrt(broad.a.rows()));
  scale(broad.b, std::sqrt(broad.b.rows()));
  return anneal(broad, broad.scores(partners), polytope, kClusterAnnealing, progress).logits;
}

}  // namespace cks
