# The page's two WebAssembly modules. scripts/build-web configures this with Emscripten.
cmake_minimum_required(VERSION 3.24)
project(runlet_web LANGUAGES C CXX)

if(NOT EMSCRIPTEN OR EMSCRIPTEN_VERSION VERSION_LESS 4)
  message(FATAL_ERROR "The page needs Emscripten 4, for C++20's library: see docs/web.md")
endif()

# Emscripten refuses -fwasm-exceptions beside runlet::rle's -fno-exceptions.
set(may_throw $<AND:$<COMPILE_LANGUAGE:CXX>,$<NOT:$<STREQUAL:$<TARGET_PROPERTY:NAME>,runlet_rle>>>)
add_compile_options(-O2 -DNDEBUG -msimd128 $<${may_throw}:-fwasm-exceptions>)
include(cmake/Libraries.cmake)

set(RUNLET_TOOLS ON)
set(RUNLET_OPENMP OFF)
add_subdirectory(.. runlet)
add_subdirectory(stage)
target_link_libraries(PkgConfig::spng INTERFACE spng)

# Most of the build's time would go on reading these again and again.
foreach(target runlet_io runlet_next runlet_cli)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <filesystem> <functional> <map> <vector> <fmt/format.h>)
endforeach()

# Links a program as site/wasm/NAME.js and NAME.wasm, for a worker.
function(runlet_module target name)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/site/wasm)
  # A higher -O would run Binaryen, and conda-forge's is too old for what its Clang writes.
  target_link_options(${target} PRIVATE -O1 -Wl,--strip-all -fwasm-exceptions
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=8MB -sINITIAL_HEAP=4MB ${ARGN})
endfunction()

runlet_module(runlet_cli runlet -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain)

runlet_program(stage_module LIBRARIES runlet_stage)
runlet_module(stage_module stage --no-entry -sFILESYSTEM=0
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString
  -sEXPORTED_FUNCTIONS=_stage_reserve,_stage_open,_stage_draw,_stage_vector_target)
