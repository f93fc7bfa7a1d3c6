# Under Emscripten this builds the module that dist/embedded.js holds. Natively it builds the tests, under sanitizers.
cmake_minimum_required(VERSION 3.25)
project(convex_kernelized_sorting LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# Parsing Eigen is most of each file's build, so files are compiled in batches.
option(CMAKE_UNITY_BUILD "Compile files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)

find_package(Eigen3 5 REQUIRED NO_MODULE)

# The download has a budget (docs/bundlers.md). So the products and the assignment are compiled for speed, the files
# that loop over every pair or word for a fair size, and the rest for size alone.
file(GLOB loop_sources CONFIGURE_DEPENDS cpp/assignment/hungarian.cpp cpp/linalg/*.cpp)
list(FILTER loop_sources EXCLUDE REGEX "/(decompositions|subspace|inverse|scaling|gaussian)\\.cpp")
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS cpp/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/cpp/bindings/")
list(REMOVE_ITEM core_sources ${loop_sources})
set(busy_sources ${core_sources})
list(FILTER busy_sources INCLUDE REGEX "/cpp/(linalg|assignment|matching|model)/|/(.*admm|proximal_step|neighbour_swaps|swap_search|structure|resemblance|thumbnail|aligned_words|phrase|cosines|key_index|letters|links|words|sentence_terms|sentence_form|shared_space)\\.cpp")
add_library(loops OBJECT ${loop_sources})
target_include_directories(loops PUBLIC cpp)
target_link_libraries(loops PUBLIC Eigen3::Eigen)
target_compile_options(loops PUBLIC -Wall -Wextra -Wno-missing-field-initializers)
add_library(busy OBJECT ${busy_sources})
target_link_libraries(busy PUBLIC loops)
list(REMOVE_ITEM core_sources ${busy_sources})
add_library(cks STATIC ${core_sources})
target_link_libraries(cks PUBLIC busy loops)

if(EMSCRIPTEN)
  # Eigen vectorises only through the SSE headers. Asserts would embed the builder's paths.
  target_compile_options(loops PUBLIC -msimd128 -msse4.2 -matomics -fwasm-exceptions)
  target_compile_options(loops PRIVATE -O3)
  target_compile_options(cks PUBLIC -Oz)
  target_compile_options(busy PRIVATE -Os)
  target_compile_definitions(loops PUBLIC NDEBUG EIGEN_NO_IO)
  # Eigen's product keeps its panels on the stack.
  target_link_options(cks PUBLIC -Oz -msimd128 -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
                      -sSTACK_SIZE=1MB -Wno-version-check)

  file(GLOB binding_sources CONFIGURE_DEPENDS cpp/bindings/*.cpp)
  add_executable(core ${binding_sources})
  target_link_libraries(core PRIVATE cks embind)
  # The glue is handed a compiled module, so the one for workers serves Node too and holds no import for bundlers.
  target_link_options(core PRIVATE -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
                      -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sINCOMING_MODULE_JS_API=instantiateWasm,wasmMemory
                      "SHELL:--emit-tsd core.d.ts")
  # For threads: the memory may be shared, which TextDecoder refuses, and helpers call exports by their own names.
  target_link_options(core PRIVATE -sIMPORTED_MEMORY -sINITIAL_MEMORY=32MB -sTEXTDECODER=0 -lexports.js
                      -sEXPORTED_FUNCTIONS=__emscripten_stack_restore)
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(loops PUBLIC -Og ${sanitizers})
  target_link_options(cks PUBLIC ${sanitizers})

  find_package(GTest REQUIRED)
  file(GLOB test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
  add_executable(core_tests ${test_sources})
  target_link_libraries(core_tests PRIVATE cks GTest::gtest_main)
endif()
