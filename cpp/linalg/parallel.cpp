#include "linalg/parallel.h"

namespace cks {

void run_tasks(Index count, const std::function<void(Index)>& task) {
  for (Index index = 0; index < count; ++index) task(index);
}

}  // namespace cks
