cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

find_package(runlet 0.1 REQUIRED COMPONENTS core)

add_executable(game ../game.cpp)
target_link_libraries(game PRIVATE runlet::core)
runlet_add_sprites(game ../art FORMAT bgra32)
