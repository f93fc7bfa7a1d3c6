// What a helper thread calls. It is a second instance of this module on the same memory, with no JavaScript glue:
// web/worker/helpers.ts moves it to a stack of its own, and it then runs nothing but tasks.
#include <emscripten/em_macros.h>

#include <array>
#include <cstddef>

#include "linalg/parallel.h"

namespace {

/// web/worker/helpers.ts has the same limit.
constexpr int kMostHelpers = 7;
/// The product keeps a packed block of about 100 KB on the stack.
constexpr std::size_t kHelperStackBytes = 256 * 1024;

alignas(16) std::array<std::byte, kMostHelpers * kHelperStackBytes> helper_stacks;

}  // namespace

extern "C" {

/// Helpers are numbered from 1, and stacks grow downwards.
EMSCRIPTEN_KEEPALIVE std::byte* helper_stack_top(int thread) {
  return helper_stacks.data() + thread * kHelperStackBytes;
}

EMSCRIPTEN_KEEPALIVE void help(int thread) { cks::help_with_tasks(thread); }
}
