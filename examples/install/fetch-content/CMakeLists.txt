cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

set(RUNLET_REPOSITORY "" CACHE STRING "The address of runlet's git repository")
include(FetchContent)
FetchContent_Declare(runlet GIT_REPOSITORY "${RUNLET_REPOSITORY}" GIT_TAG main)
FetchContent_MakeAvailable(runlet)

add_executable(game ../game.cpp)
target_link_libraries(game PRIVATE runlet::core)
runlet_add_sprites(game ../art FORMAT bgra32)
